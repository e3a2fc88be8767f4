package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Item;
import dev.hellobench.report.Doubts;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.ClaimVerdict;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top of a run's report: its findings, and what not to trust. */
record FindingsChapter(Summary summary, List<Finding> findings, ModelChapters models) {
  Chapter chapter() {
    List<Item> items =
        findings.stream()
            .map(finding -> new Item(finding.text(), models.linksOf(finding)))
            .toList();
    return Chapter.of(
        Chapter.Kind.FINDINGS,
        tr("Findings"),
        new Block.Items(
            Block.Items.Style.LEAD, items.isEmpty() ? List.of(Item.of(nothing())) : items),
        Block.Paragraph.of(claims()),
        Block.Items.of(Block.Items.Style.DOUBTS, doubts()));
  }

  private String nothing() {
    return summary.has(Status.OK)
        ? tr("This run ranks no server against another.")
        : tr("No trial gave a figure.");
  }

  private String claims() {
    List<ClaimVerdict> outcomes = summary.verdicts().stream().map(ClaimResult::outcome).toList();
    return outcomes.isEmpty()
        ? ""
        : tr(
            "Claims that hold: {0} of {1}. Refuted: {2}. Left open: {3}.",
            Collections.frequency(outcomes, ClaimVerdict.HOLDS),
            outcomes.size(),
            Collections.frequency(outcomes, ClaimVerdict.DOES_NOT_HOLD),
            Collections.frequency(outcomes, ClaimVerdict.CANNOT_TELL));
  }

  /** Only what could change a finding. The rest stands under its table. */
  List<String> doubts() {
    Plan plan = summary.record().plan();
    List<Row> rows =
        summary.sections().stream().flatMap(section -> section.rows().stream()).toList();
    List<Table> tables =
        summary.sections().stream().flatMap(section -> section.tables().stream()).toList();
    List<String> sentences = new ArrayList<>();
    servers(summary.rows().stream().filter(row -> row.status() == Status.FAILED))
        .ifPresent(
            names -> sentences.add(tr("Trials failed, and their rows have no rank: {0}.", names)));
    servers(rows.stream().filter(row -> row.status() == Status.SKIPPED))
        .ifPresent(
            names -> sentences.add(tr("Not measured in some tables, or in all: {0}.", names)));
    // Where a scenario expects timeouts, they are a result.
    Doubts.errors(
            rows.stream()
                .filter(row -> !plan.scenario(row.workload().scenario()).allowsTimeouts())
                .filter(row -> row.phases().isEmpty())
                .toList())
        .ifPresent(sentences::add);
    servers(
            tables.stream()
                .filter(table -> !table.lowerIsBetter())
                .flatMap(table -> table.rows().stream())
                .filter(Row::isLowerBound))
        .ifPresent(
            names ->
                sentences.add(
                    tr(
                        "The load was the limit in some rows, so these may be faster than shown:"
                            + " {0}.",
                        names)));
    if (plan.preset() == Preset.SMOKE) {
      sentences.add(Doubts.ofPreset(Preset.SMOKE));
      return sentences;
    }
    // A part without a warm-up is cold on purpose.
    servers(
            findings.stream()
                .flatMap(finding -> finding.rows().stream())
                .filter(row -> !plan.partOf(row.workload()).timing().warmUpLimit().isZero())
                .filter(FindingsChapter::wasDisturbed))
        .ifPresent(
            names ->
                sentences.add(
                    tr(
                        "Measured before it was warm, or on a noisy machine: {0}. See the * under"
                            + " its table.",
                        names)));
    if (tables.stream()
        .anyMatch(table -> table.compared().size() > 1 && !table.comparison().hasIntervals())) {
      sentences.add(
          tr(
              "Some tables have only one full round, so they have no intervals and show only large"
                  + " differences."));
    }
    return sentences;
  }

  private static boolean wasDisturbed(Row row) {
    return row.warnings().stream()
        .map(Warning::kind)
        .anyMatch(kind -> kind == Warning.Kind.NOT_WARMED_UP || kind == Warning.Kind.NOISY_MACHINE);
  }

  private static Optional<String> servers(Stream<Row> rows) {
    return Optional.of(Messages.listed(rows.map(Row::server).distinct().toList()))
        .filter(text -> !text.isEmpty());
  }
}
