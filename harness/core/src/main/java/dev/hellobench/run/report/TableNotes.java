package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.process.ServerLog;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.report.Counts;
import dev.hellobench.report.Doubts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** What stands under a section's tables: failures, skips and warnings, and then notes. */
final class TableNotes {

  private final Section section;
  private final List<String> remarks = new ArrayList<>();

  private TableNotes(Section section) {
    this.section = section;
  }

  static List<String> of(Section section, RunRecord record) {
    return new TableNotes(section).collect(record);
  }

  /** The evidence for each limiter, and the transports. */
  static List<String> details(Section section) {
    TableNotes notes = new TableNotes(section);
    notes.addLimiters();
    notes.addShared(
        (servers, name) -> tr("Transport of {0}: {1}.", servers, name),
        row -> row.transport().stream());
    return notes.remarks;
  }

  private List<String> collect(RunRecord record) {
    section.unranked().stream()
        .filter(row -> row.status() == Status.FAILED)
        .forEach(row -> remarks.add(failure(row)));
    addShared(
        (servers, why) -> tr("Skipped {0}: {1}", servers, why),
        row ->
            row.reason().filter(any -> row.status() == Status.SKIPPED).map(Message::text).stream());
    addShared(
        (servers, warning) -> "* " + tr("{0}: {1}", servers, warning),
        row -> row.warnings().stream().map(warning -> sentence(warning, row)));

    remarks.addAll(uncountedErrors(section.measured()));
    addShared((servers, why) -> tr("No rank for {0}: {1}", servers, why), this::whyUnranked);
    addShared(
        (servers, why) -> tr("Over 10% off the prediction, {0}: {1}", servers, why),
        Predictions.of(section, record)::miss);
    if (section.tables().size() > 1) {
      remarks.add(
          tr(
              "Keep-alive differs between the two tables, so they are not ranked together: only the"
                  + " servers in the second open a new connection for each request. In the"
                  + " hello-close scenario, all servers do."));
    }
    return remarks;
  }

  /** What the grouping and the limiter already show of a row, for the files that have no tables. */
  static List<String> notes(Section section, Part part, Row row) {
    List<String> notes = new ArrayList<>(row.notes().stream().map(Warning::text).toList());
    if (section.tables().size() > 1 && row.status() == Status.OK) {
      notes.add(
          tr(
              "Keep-alive differs between rows: compare this one only with those that have the same"
                  + " connections_reused."));
    }
    part.substitutions().stream().map(Doubts::substitution).forEach(notes::add);
    return notes;
  }

  private static String sentence(Warning warning, Row row) {
    boolean failedForErrors =
        warning.kind() == Warning.Kind.ERRORS
            && row.firstWith(Status.FAILED)
                .filter(trial -> trial.sweep().isEmpty() && trial.warnings().contains(warning))
                .isPresent();
    return failedForErrors ? Errors.cause(warning).text() : warning.text();
  }

  /** A row that has no place in its table's comparison, although it has figures. */
  private Stream<String> whyUnranked(Row row) {
    return section.tableOf(row).stream()
        .filter(table -> table.isRanked() && table.rank(row).isEmpty() && row.servedOnlySome())
        .map(
            any ->
                tr(
                    "it failed over 1% of the requests or starved its clients, so it did less work"
                        + " than the others."));
  }

  /** Explains why a tool's own rate can equal ok/s beside a high error rate. */
  static List<String> uncountedErrors(List<Row> rows) {
    List<String> servers =
        rows.stream()
            .filter(
                row ->
                    row.status() == Status.OK
                        && row.errorPercent().orElse(0.0) > Errors.MAX_PERCENT)
            .filter(row -> Figure.OK_RPS.cell(row).equals(Figure.REPORTED_RPS.cell(row)))
            .map(Row::server)
            .distinct()
            .toList();
    return servers.isEmpty()
        ? List.of()
        : List.of(
            tr(
                "{0}: the failed requests never got an answer, so the tool's own rate leaves them"
                    + " out, as ok/s does. An err % of 50 means one failed request for each"
                    + " answer.",
                Messages.listed(servers)));
  }

  private void addLimiters() {
    Map<Bottleneck.Kind, List<String>> servers = new EnumMap<>(Bottleneck.Kind.class);
    for (Row row : section.measured()) {
      for (Bottleneck found : row.limiter().stream().toList()) {
        String name = tr("{0} ({1})", row.server(), found.evidenceText());
        servers.computeIfAbsent(found.kind(), kind -> new ArrayList<>()).add(name);
      }
    }
    servers.forEach(
        (kind, names) -> remarks.add(tr("{0}: {1}.", kind.heading(), Messages.listed(names))));
  }

  private static String failure(Row row) {
    TrialResult failed = row.firstWith(Status.FAILED).orElseThrow();
    List<String> sentences = new ArrayList<>();
    sentences.add(tr("FAILED {0}: {1}", row.server(), failed.reason().orElseThrow()));
    if (row.okRps().isPresent()) {
      String rate = Figure.OK_RPS.cell(row);
      sentences.add(tr("Its {0} gave {1} ok/s.", Counts.otherRounds(row.rounds()), rate));
    }
    ServerLog.cause(failed.logTail())
        .ifPresent(line -> sentences.add(tr("Its log says: '{0}'.", line)));
    sentences.add(tr("See {0}", failed.trial().folder()));
    return Messages.sentences(sentences);
  }

  /** Servers with the same remark share a sentence. */
  private void addShared(BinaryOperator<String> wording, Function<Row, Stream<String>> sentences) {
    Map<String, List<String>> servers = new LinkedHashMap<>();
    for (Row row : section.rows()) {
      for (String sentence : sentences.apply(row).toList()) {
        servers.computeIfAbsent(sentence, key -> new ArrayList<>()).add(row.server());
      }
    }
    servers.forEach(
        (sentence, names) -> {
          boolean all = names.size() > 2 && names.size() == section.rows().size();
          remarks.add(wording.apply(all ? tr("all servers") : Messages.listed(names), sentence));
        });
  }
}
