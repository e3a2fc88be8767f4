package dev.hellobench.run.report;

import static dev.hellobench.render.Markdown.bullets;
import static dev.hellobench.render.Markdown.escape;
import static dev.hellobench.render.Markdown.table;
import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.render.Markdown;
import dev.hellobench.report.ChartFiles;
import dev.hellobench.report.Column;
import dev.hellobench.report.Findings;
import dev.hellobench.report.OkLatencies;
import dev.hellobench.report.SweepGrids;
import dev.hellobench.report.TableNotes;
import dev.hellobench.report.WideColumns;
import dev.hellobench.report.Wording;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import java.util.List;
import java.util.StringJoiner;

/** {@code summary.md}: the tables, for reading on GitHub or pasting into homework. */
final class MarkdownReport implements ReportFormat {
  private static final String AT_LEAST = WideColumns.AT_LEAST;

  @Override
  public String fileName() {
    return "summary.md";
  }

  @Override
  public String render(Summary summary) {
    RunRecord record = summary.record();
    Findings findings = new Findings(summary);
    ChartFiles charts = new ChartFiles(summary);
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add("# " + tr("hellobench results"))
        .add(bullets(findings.results()))
        .add("**" + tr("What not to trust") + "**")
        .add(bullets(findings.doubts()))
        .add("## " + tr("Conditions"))
        .add(bullets(Conditions.of(record)))
        .add(escape(Wording.legend(AT_LEAST, record)));
    addVerdicts(summary.verdicts(), record.plan(), page);
    Overview overview = new Overview(summary);
    if (overview.isOfUse()) {
      page.add("## " + Overview.title())
          .add(table(overview.grid(overview.columns(AT_LEAST), Markdown::escape), 0, 2));
    }
    summary.sections().forEach(section -> add(section, record, charts.of(section), page));
    for (Series series : summary.series()) {
      page.add("## " + escape(Wording.title(series, record)));
      charts.of(series).forEach(chart -> page.add(chart.markdown()));
      for (Column figure : WideColumns.along(series)) {
        page.add(table(SweepGrids.along(series, figure, record, Markdown::escape), 0));
      }
    }
    return page.toString();
  }

  private static void addVerdicts(List<ClaimResult> verdicts, Plan plan, StringJoiner page) {
    if (!verdicts.isEmpty()) {
      page.add("## " + tr("Claims"));
    }
    for (ClaimResult verdict : verdicts) {
      Evidence evidence = new Evidence(verdict, plan);
      page.add(tr("**{0}:** {1}", evidence.outcome(), escape(trFinished(verdict.claim().text()))))
          .add(bullets(evidence.lines()));
      verdict.claim().note().ifPresent(note -> page.add(tr("Note: {0}", escape(trFinished(note)))));
    }
  }

  private static void add(
      Section section, RunRecord record, List<ChartFiles.File> charts, StringJoiner page) {
    page.add("## " + escape(Wording.title(section, record)))
        .add(escape(trFinished(section.scenario().description())));
    charts.forEach(chart -> page.add(chart.markdown()));
    for (Table table : section.tables()) {
      page.add("**" + Wording.caption(table) + "**")
          .add(table(Column.grid(table, WideColumns.all(), Markdown::escape), 1));
    }
    OkLatencies.of(section)
        .map(latencies -> table(latencies.grid(Markdown::escape), 0))
        .ifPresent(grid -> page.add("**" + OkLatencies.caption() + "**").add(grid));
    FloorMultiples.of(section, record)
        .ifPresent(
            multiples ->
                page.add("**" + FloorMultiples.caption() + "**")
                    .add(table(multiples.grid(Markdown::escape), 0)));
    Predictions.of(section, record)
        .ifPresent(
            predictions ->
                page.add("**" + Predictions.caption() + "**")
                    .add(table(predictions.grid(Markdown::escape), 0)));
    List<String> remarks = TableNotes.of(section, record);
    if (!remarks.isEmpty()) {
      page.add(bullets(remarks));
    }
    SweepGrids.steps(section, Markdown::escape)
        .ifPresent(
            steps ->
                page.add("**" + tr("The rates offered in the first round") + "**")
                    .add(table(steps, 0)));
  }
}
