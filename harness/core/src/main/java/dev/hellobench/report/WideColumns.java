package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.results.Figure;
import dev.hellobench.results.Series;
import java.util.List;
import java.util.stream.Stream;

/** The columns of the reports that have more room than a terminal. */
public final class WideColumns {
  public static final String AT_LEAST = "≥";

  private WideColumns() {}

  public static List<Column> speed() {
    return List.of(
        Column.rate(AT_LEAST),
        Column.spread(tr("spread"), Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH),
        Column.limiter(),
        Column.of(tr("errors %"), Figure.ERROR_PCT),
        Column.of(tr("mean ms"), Figure.MEAN_MS),
        Column.of("p50 ms", Figure.P50_MS),
        p99(),
        Column.of(tr("max ms"), Figure.MAX_MS),
        Column.of(tr("req/conn"), Figure.REQUESTS_PER_CONNECTION));
  }

  public static List<Column> cost() {
    return List.of(
        cpu(),
        Column.spread(
            tr("CPU spread"), Figure.CPU_US_PER_REQUEST_LOW, Figure.CPU_US_PER_REQUEST_HIGH),
        new Column(
            tr("in kernel %"),
            row ->
                Column.number(SectionCharts.kernelShare(row).map(share -> Math.rint(100 * share)))),
        Column.busy(),
        Column.of("RSS MB", Figure.RSS_MB),
        Column.of(tr("threads"), Figure.THREADS),
        Column.of(tr("tool CPU %"), Figure.TOOL_CPU_PCT),
        Column.of(tr("warm-up s"), Figure.WARMUP_S));
  }

  public static List<Column> collector() {
    return List.of(
        Column.of(tr("young GCs"), Figure.YOUNG_GCS),
        Column.of(tr("young GC ms"), Figure.YOUNG_GC_MS),
        Column.of(tr("full GCs"), Figure.FULL_GCS),
        Column.of(tr("GC pauses"), Figure.GC_PAUSES),
        Column.of(tr("GC pause ms"), Figure.GC_PAUSE_MS),
        Column.of(tr("Eden B/req"), Figure.ALLOC_BYTES_PER_REQUEST));
  }

  public static List<Column> all() {
    return Stream.of(speed(), cost(), collector()).flatMap(List::stream).toList();
  }

  /** Those that get a table each along a series. */
  public static List<Column> along(Series series) {
    return SweepGrids.figures(series, Column.rate(AT_LEAST), p99(), cpu());
  }

  private static Column p99() {
    return Column.of("p99 ms", Figure.P99_MS);
  }

  private static Column cpu() {
    return Column.of(tr("CPU µs/req"), Figure.CPU_US_PER_REQUEST);
  }
}
