package dev.hellobench.run.report;

import static dev.hellobench.render.TerminalText.paragraphs;
import static dev.hellobench.render.TerminalText.wrap;
import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.importer.ImportReport;
import dev.hellobench.render.Document;
import dev.hellobench.render.TerminalGrid;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.Column;
import dev.hellobench.report.Findings;
import dev.hellobench.report.OkLatencies;
import dev.hellobench.report.SweepGrids;
import dev.hellobench.report.TableNotes;
import dev.hellobench.report.Wording;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The tables for a terminal. Its English is ASCII, and its Chinese fits code page 936. */
public final class TerminalReport {
  private static final int WIDTH = TerminalText.WIDTH;
  private static final String GAP = TerminalGrid.GAP;

  private static final int LONGEST_BAR = 20;
  private static final int LEAST_ROOM_FOR_BARS = 4;

  private TerminalReport() {}

  // One line cannot hold it all, so each table comes in two halves.
  private static List<Column> speed() {
    return List.of(
        Column.rate(">="),
        Column.spread(tr("spread"), Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH),
        Column.of(tr("err %"), Figure.ERROR_PCT),
        Column.of("p50 ms", Figure.P50_MS),
        p99(),
        Column.limiter());
  }

  private static List<Column> cost() {
    return List.of(
        cpu(),
        Column.busy(),
        Column.of(tr("req/conn"), Figure.REQUESTS_PER_CONNECTION),
        Column.of("RSS MB", Figure.RSS_MB),
        Column.of(tr("threads"), Figure.THREADS),
        Column.of("YGC", Figure.YOUNG_GCS),
        Column.of(tr("warm-up s"), Figure.WARMUP_S));
  }

  private static Column p99() {
    return Column.of("p99 ms", Figure.P99_MS);
  }

  private static Column cpu() {
    return Column.of(tr("CPU us"), Figure.CPU_US_PER_REQUEST);
  }

  public static String render(Summary summary) {
    RunRecord record = summary.record();
    if (record.isImported()) {
      return new ImportReport(record.imported()).terminal();
    }
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add(paragraphs(Conditions.of(record)));
    summary.sections().forEach(section -> page.add(render(section, record)));
    summary.series().forEach(series -> page.add(render(series, record)));
    Overview overview = new Overview(summary);
    if (overview.isOfUse()) {
      page.add("== " + Overview.title() + " ==")
          .add(TerminalGrid.alignInPieces(overview.grid(overview.columns(">="), name -> name), 2));
    }
    List<ClaimResult> verdicts = summary.verdicts();
    if (!verdicts.isEmpty()) {
      page.add("== " + tr("Claims") + " ==");
      verdicts.forEach(verdict -> page.add(render(verdict, record.plan())));
    }
    Findings findings = new Findings(summary);
    return page.add(wrap(Wording.legend(">="), ""))
        .add("== " + tr("Findings") + " ==")
        .add(paragraphs(findings.results()))
        .add(paragraphs(findings.doubts()))
        .toString();
  }

  private static String render(ClaimResult verdict, Plan plan) {
    Evidence evidence = new Evidence(verdict, plan);
    StringJoiner lines =
        new StringJoiner("\n")
            .add(
                wrap(
                    tr(
                        "{0}: {1}",
                        evidence.outcome().toUpperCase(Locale.ROOT),
                        trFinished(verdict.claim().text())),
                    "    "));
    Stream.concat(
            evidence.lines().stream(),
            verdict.claim().note().map(note -> tr("Note: {0}", trFinished(note))).stream())
        .forEach(line -> lines.add("  " + wrap(line, "    ")));
    return lines.toString();
  }

  public static String render(Section section, RunRecord record) {
    StringJoiner text = new StringJoiner("\n\n").add(heading(Wording.title(section, record)));
    for (Table table : section.tables()) {
      text.add(
          wrap(Wording.caption(table), "")
              + "\n"
              + withBars(TerminalGrid.align(Column.grid(table, speed(), name -> name), 1), table));
      text.add(TerminalGrid.align(Column.grid(table, cost(), name -> name), 1));
    }
    OkLatencies.of(section)
        .map(latencies -> TerminalGrid.align(latencies.grid(name -> name), 0))
        .ifPresent(grid -> text.add(OkLatencies.caption() + "\n" + grid));
    FloorMultiples.of(section, record)
        .ifPresent(
            multiples ->
                text.add(
                    FloorMultiples.caption()
                        + "\n"
                        + TerminalGrid.align(multiples.grid(name -> name), 0)));
    Predictions.of(section, record)
        .ifPresent(
            predictions ->
                text.add(
                    Predictions.caption()
                        + "\n"
                        + TerminalGrid.align(predictions.grid(name -> name), 0)));
    List<String> remarks = TableNotes.of(section, record);
    return remarks.isEmpty() ? text.toString() : text.add(paragraphs(remarks)).toString();
  }

  private static String render(Series series, RunRecord record) {
    StringJoiner text = new StringJoiner("\n\n").add(heading(Wording.title(series, record)));
    for (Column figure : SweepGrids.figures(series, Column.rate(">="), p99(), cpu())) {
      text.add(
          TerminalGrid.alignInPieces(SweepGrids.along(series, figure, record, name -> name), 1));
    }
    return text.toString();
  }

  private static String heading(String title) {
    return "== " + Document.plain(title) + " ==";
  }

  /** Ends each row with a bar for its rate, in the room that the figures leave. */
  private static String withBars(String aligned, Table table) {
    List<String> lines = new ArrayList<>(aligned.lines().toList());
    int room = Math.min(LONGEST_BAR, WIDTH - TerminalText.width(lines.get(0)) - GAP.length());
    double fastest =
        table.rows().stream().mapToDouble(row -> row.okRps().orElse(0.0)).max().orElse(0);
    if (table.rows().size() > 1 && room >= LEAST_ROOM_FOR_BARS && fastest > 0) {
      for (int index = 0; index < table.rows().size(); index++) {
        int length = (int) Math.round(room * table.rows().get(index).okRps().orElse(0.0) / fastest);
        lines.set(index + 1, (lines.get(index + 1) + GAP + "#".repeat(length)).stripTrailing());
      }
    }
    return String.join("\n", lines);
  }
}
