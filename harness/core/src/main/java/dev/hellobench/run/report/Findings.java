package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.report.Doubts;
import dev.hellobench.report.RowNames;
import dev.hellobench.report.TableLeaders;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.ClaimVerdict;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The few sentences that a report opens with. They say nothing that the tables do not show. */
record Findings(Summary summary) {
  private static final int MOST_TO_SPELL_OUT = 4;

  /** Who leads, who ties, and what limited them. */
  List<String> results() {
    List<TableLeaders> allLeaders = new ArrayList<>();
    for (Section section : summary.sections()) {
      section.tables().stream()
          .filter(table -> table.rows().size() > 1 && table.isRanked())
          .forEach(table -> allLeaders.add(new TableLeaders(section, table)));
    }
    // Where a scenario has two tables, the one with more servers is what it is about.
    Map<Workload, TableLeaders> largest = new LinkedHashMap<>();
    BinaryOperator<TableLeaders> larger =
        BinaryOperator.maxBy(Comparator.comparing(each -> each.table().rows().size()));
    allLeaders.forEach(each -> largest.merge(each.section().workload(), each, larger));
    Collection<TableLeaders> main = largest.values();
    List<String> sentences = new ArrayList<>(claims().stream().toList());
    if (main.size() > MOST_TO_SPELL_OUT) {
      sentences.addAll(tally(allLeaders));
    } else {
      RowNames names =
          new RowNames(main.stream().flatMap(leaders -> leaders.leaders().stream()).toList());
      main.forEach(leaders -> sentences.add(leaders.result(names)));
    }
    if (main.isEmpty()) {
      sentences.add(
          summary.has(Status.OK)
              ? tr("This run ranks no server against another.")
              : tr("No trial gave a figure."));
    }
    return sentences;
  }

  /** What not to trust. */
  List<String> doubts() {
    List<String> sentences = new ArrayList<>();
    servers(row -> row.status() == Status.FAILED)
        .map(names -> tr("Trials failed, and their rows have no rank: {0}.", names))
        .ifPresent(sentences::add);
    servers(row -> row.status() == Status.SKIPPED)
        .map(names -> tr("Not measured in some tables, or in all: {0}.", names))
        .ifPresent(sentences::add);
    Doubts.errors(summary.rows()).ifPresent(sentences::add);
    servers(Row::isLowerBound)
        .map(
            names ->
                tr(
                    "The load was the limit in some rows, so these may be faster than shown: {0}.",
                    names))
        .ifPresent(sentences::add);
    if (summary.sections().stream().anyMatch(section -> section.tables().size() > 1)) {
      sentences.add(
          tr(
              "Servers that close each connection are ranked apart from those that keep it alive,"
                  + " and cannot be compared with them."));
    }
    Doubts.warnings(summary.rows()).ifPresent(sentences::add);
    sentences.add(Doubts.ofPreset(summary.record().plan().preset()));
    return sentences;
  }

  private Optional<String> claims() {
    List<ClaimVerdict> outcomes = summary.verdicts().stream().map(ClaimResult::outcome).toList();
    return outcomes.isEmpty()
        ? Optional.empty()
        : Optional.of(
            tr(
                "Claims that hold: {0} of {1}. Refuted: {2}. Left open: {3}.",
                Collections.frequency(outcomes, ClaimVerdict.HOLDS),
                outcomes.size(),
                Collections.frequency(outcomes, ClaimVerdict.DOES_NOT_HOLD),
                Collections.frequency(outcomes, ClaimVerdict.CANNOT_TELL)));
  }

  /** For a run with too many tables to go through. */
  private static List<String> tally(List<TableLeaders> all) {
    List<TableLeaders> decided = all.stream().filter(table -> !table.behind().isEmpty()).toList();
    List<String> sentences = new ArrayList<>();
    counted(leaders(decided, count -> count == 1).map(Row::server))
        .map(counts -> tr("Sole leaders of the {0} ranked tables: {1}.", all.size(), counts))
        .ifPresent(sentences::add);
    counted(leaders(decided, count -> count > 1).map(Row::server))
        .ifPresent(counts -> sentences.add(tr("Tied for the lead, ahead of others: {0}.", counts)));
    int tied = all.size() - decided.size();
    if (tied > 0) {
      sentences.add(tr("In {0} of the {1} ranked tables, all servers tie.", tied, all.size()));
    }
    Stream<Bottleneck> limiters = leaders(all, any -> true).flatMap(row -> row.limiter().stream());
    counted(limiters.map(limiter -> limiter.kind().cell()))
        .ifPresent(counts -> sentences.add(tr("The leading rows were limited by: {0}.", counts)));
    return sentences;
  }

  /** The leaders of the tables that have so many of them. */
  private static Stream<Row> leaders(List<TableLeaders> tables, IntPredicate count) {
    return tables.stream()
        .map(TableLeaders::leaders)
        .filter(rows -> count.test(rows.size()))
        .flatMap(List::stream);
  }

  /** The most frequent first: netty (in 3), tio-boot (in 1). */
  private static Optional<String> counted(Stream<String> names) {
    return listed(
        names.collect(groupingBy(name -> name, LinkedHashMap::new, counting())).entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(count -> tr("{0} (in {1})", count.getKey(), count.getValue())));
  }

  private Optional<String> servers(Predicate<Row> which) {
    return listed(summary.rows().stream().filter(which).map(Row::server).distinct());
  }

  private static Optional<String> listed(Stream<String> names) {
    return Optional.of(Messages.listed(names.toList())).filter(text -> !text.isEmpty());
  }
}
