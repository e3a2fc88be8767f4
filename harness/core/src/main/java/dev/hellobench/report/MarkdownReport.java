package dev.hellobench.report;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;
import static dev.hellobench.report.Markdown.bullets;
import static dev.hellobench.report.Markdown.escape;
import static dev.hellobench.report.Markdown.table;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Series;
import dev.hellobench.analysis.Summary;
import dev.hellobench.analysis.Table;
import dev.hellobench.analysis.Verdict;
import dev.hellobench.language.Words;
import dev.hellobench.model.Plan;
import dev.hellobench.model.RunRecord;
import java.util.List;
import java.util.StringJoiner;

/** {@code summary.md}: the tables, for reading on GitHub or pasting into homework. */
final class MarkdownReport implements ReportFormat {
  private static final String AT_LEAST = "≥";

  private static List<Column> columns() {
    return List.of(
        Column.rate(AT_LEAST),
        Column.spread(tr("spread"), Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH),
        Column.limiter(),
        Column.of(tr("errors %"), Figure.ERROR_PCT),
        Column.of(tr("mean ms"), Figure.MEAN_MS),
        Column.of("p50 ms", Figure.P50_MS),
        p99(),
        Column.of(tr("max ms"), Figure.MAX_MS),
        Column.of(tr("req/conn"), Figure.REQUESTS_PER_CONNECTION),
        cpu(),
        Column.spread(
            tr("CPU spread"), Figure.CPU_US_PER_REQUEST_LOW, Figure.CPU_US_PER_REQUEST_HIGH),
        Column.busy(),
        Column.of("RSS MB", Figure.RSS_MB),
        Column.of(tr("threads"), Figure.THREADS),
        Column.of(tr("young GCs"), Figure.YOUNG_GCS),
        Column.of(tr("young GC ms"), Figure.YOUNG_GC_MS),
        Column.of(tr("full GCs"), Figure.FULL_GCS),
        Column.of(tr("GC pauses"), Figure.GC_PAUSES),
        Column.of(tr("GC pause ms"), Figure.GC_PAUSE_MS),
        Column.of(tr("Eden B/req"), Figure.ALLOC_BYTES_PER_REQUEST),
        Column.of(tr("tool CPU %"), Figure.TOOL_CPU_PCT),
        Column.of(tr("warm-up s"), Figure.WARMUP_S));
  }

  private static Column p99() {
    return Column.of("p99 ms", Figure.P99_MS);
  }

  private static Column cpu() {
    return Column.of(tr("CPU µs/req"), Figure.CPU_US_PER_REQUEST);
  }

  @Override
  public String fileName() {
    return "summary.md";
  }

  @Override
  public String render(Summary summary) {
    RunRecord record = summary.record();
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add("# " + tr("hellobench results"))
        .add(escape(Words.sentences(List.of(Wording.caveat(record), Wording.legend(AT_LEAST)))))
        .add(bullets(Conditions.of(record)));
    addVerdicts(summary.verdicts(), record.plan(), page);
    Overview overview = new Overview(summary);
    if (overview.isOfUse()) {
      page.add("## " + Overview.title())
          .add(table(overview.grid(overview.columns(AT_LEAST), Markdown::escape), 0, 2));
    }
    summary.sections().forEach(section -> add(section, record, page));
    for (Series series : summary.series()) {
      page.add("## " + escape(Wording.title(series, record)));
      for (Column figure : SweepGrids.figures(series, Column.rate(AT_LEAST), p99(), cpu())) {
        page.add(table(SweepGrids.along(series, figure, record, Markdown::escape), 0));
      }
    }
    return page.toString();
  }

  private static void addVerdicts(List<Verdict> verdicts, Plan plan, StringJoiner page) {
    if (!verdicts.isEmpty()) {
      page.add("## " + tr("Claims"));
    }
    for (Verdict verdict : verdicts) {
      Evidence evidence = new Evidence(verdict, plan);
      page.add(tr("**{0}:** {1}", evidence.outcome(), escape(trFinished(verdict.claim().text()))))
          .add(bullets(evidence.lines()));
      verdict.claim().note().ifPresent(note -> page.add(tr("Note: {0}", escape(trFinished(note)))));
    }
  }

  private static void add(Section section, RunRecord record, StringJoiner page) {
    page.add("## " + escape(Wording.title(section, record)))
        .add(escape(trFinished(section.scenario().description())));
    for (Table table : section.tables()) {
      page.add("**" + Wording.caption(table) + "**")
          .add(table(Column.grid(table, columns(), Markdown::escape), 1));
    }
    Predictions.of(section, record)
        .ifPresent(
            predictions ->
                page.add("**" + Predictions.caption() + "**")
                    .add(table(predictions.grid(Markdown::escape), 0)));
    List<String> remarks = Remarks.of(section, record);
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
