package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.render.Chart;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Point;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each server did over time, in its first round. */
record TimeCharts(SectionCharts charts, Map<Trial, Footprint> footprints) {
  List<Chart> all() {
    return Stream.of(
            warmUp(),
            overTime(
                "heap",
                tr("Heap in use"),
                tr(
                    "This includes garbage. Without a GC log, collections between two samples do"
                        + " not show."),
                tr("MB"),
                curve(Footprint::heapMegabytes, Figure.RSS_MB)),
            // Where the pauses are unknown, jstat's total holds concurrent work too.
            overTime(
                "gc",
                tr("Time in GC pauses"),
                "",
                tr("ms so far"),
                curve(Footprint::gcMillis, Figure.GC_PAUSE_MS)),
            overTime(
                "threads",
                tr("Threads"),
                "",
                tr("platform threads"),
                curve(Footprint::threads, Figure.THREADS)),
            overTime(
                "memory",
                tr("Resident memory"),
                "",
                tr("MB"),
                curve(Footprint::residentMegabytes, Figure.RSS_MB)))
        .filter(chart -> !chart.isEmpty())
        .toList();
  }

  private Chart warmUp() {
    return new Chart.Lines(
        "warm-up",
        tr("Warm-up"),
        tr(
            "Before the measurement, when a built-in server or a jar has all cores. A line ends"
                + " where its server had settled or reached the limit."),
        Chart.Axis.linear(tr("seconds of load")),
        Chart.Axis.linear(tr("successful requests per second")),
        charts.lines(TimeCharts::slices));
  }

  private static List<Point> slices(Row row) {
    List<WarmUp.Slice> slices =
        row.firstWith(Status.OK).flatMap(TrialResult::warmUp).map(WarmUp::slices).orElse(List.of());
    return IntStream.range(0, slices.size())
        .boxed()
        .flatMap(at -> slices.get(at).okRps().map(rate -> new Point(at + 1, rate)).stream())
        .toList();
  }

  private Chart overTime(
      String key, String title, String note, String unit, Function<Row, List<Point>> points) {
    List<Chart.Line> lines = charts.lines(points);
    List<String> without =
        lines.stream().filter(line -> line.points().isEmpty()).map(Chart.Line::name).toList();
    String missing = without.isEmpty() ? "" : tr("No samples of: {0}.", Messages.listed(without));
    return new Chart.Lines(
        key,
        title,
        Messages.sentences(Stream.of(note, missing).filter(text -> !text.isEmpty()).toList()),
        Chart.Axis.linear(tr("seconds of the measurement")),
        Chart.Axis.linear(unit),
        lines);
  }

  /** Where the row has no peak, the samples are of a process that a heavier load had made grow. */
  private Function<Row, List<Point>> curve(Function<Footprint, List<Point>> which, Figure needed) {
    return row ->
        needed
            .of(row)
            .flatMap(any -> row.firstWith(Status.OK))
            .map(result -> footprints.get(result.trial()))
            .map(which)
            .orElse(List.of());
  }
}
