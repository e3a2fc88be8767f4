package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Palette;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.stats.Histograms;
import dev.hellobench.stats.Point;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The charts of one workload's figures. */
public record SectionCharts(Section section, Palette palette) {
  private static final Map<Double, Figure> FROM_ANY_TOOL =
      Map.of(50.0, Figure.P50_MS, 90.0, Figure.P90_MS, 99.0, Figure.P99_MS);

  /** Those that have something to show. */
  public List<Chart> all() {
    return Stream.concat(
            Stream.of(throughput(), cpu(), latency()),
            new SweepCharts(palette).ofSteps(section).stream())
        .filter(chart -> !chart.isEmpty())
        .toList();
  }

  /** Where some servers keep connections alive and others do not, the name says so. */
  String name(Row row) {
    return mixesKeepAlive() && row.closesConnections()
        ? tr("{0} (closes)", row.server())
        : row.server();
  }

  private boolean mixesKeepAlive() {
    return section.measured().stream().map(Row::closesConnections).distinct().count() > 1;
  }

  /** A line for each row that succeeded. */
  public List<Chart.Line> lines(Function<Row, List<Point>> points) {
    return section.measured().stream()
        .map(
            row ->
                new Chart.Line(
                    name(row), errors(row), palette.styleOf(row.server()), points.apply(row)))
        .toList();
  }

  private Chart throughput() {
    List<String> notes = new ArrayList<>();
    whiskers(Figure.OK_RPS_LOW, section.measured()).ifPresent(notes::add);
    if (section.measured().stream().anyMatch(row -> failedRate(row) > 0)) {
      notes.add(tr("Pale: failed requests that the tool counts in its rate."));
    }
    if (section.measured().stream().anyMatch(Row::isLowerBound)) {
      notes.add(tr("≥: the server may be faster."));
    }
    closingNote().ifPresent(notes::add);
    return new Chart.Bars(
        "throughput",
        tr("Throughput"),
        Messages.sentences(notes),
        tr("successful requests per second"),
        bars(
            row ->
                new Chart.Bar(
                    name(row),
                    palette.styleOf(row.server()),
                    row.okRps(),
                    failedRate(row),
                    Figure.OK_RPS_LOW.of(row),
                    Figure.OK_RPS_HIGH.of(row),
                    withErrors(RowColumns.of(Figure.OK_RPS).cell().apply(row), row))));
  }

  private static double failedRate(Row row) {
    return row.median(round -> Optional.of(failedRate(round.load()))).orElse(0.0);
  }

  private static double failedRate(LoadResult load) {
    return load.ok() < load.completed() ? Math.max(0, load.rps() - load.okRps()) : 0;
  }

  /** Empty if none of the row's requests failed. */
  static String errors(Row row) {
    return row.errorPercent()
        .filter(percent -> percent > 0)
        .map(percent -> tr("{0}% errors", Numbers.forPeople(percent)))
        .orElse("");
  }

  private static String withErrors(String label, Row row) {
    return errors(row).isEmpty() ? label : Messages.clauses(List.of(label, errors(row)));
  }

  /** Says what the whiskers of those rows show, if they have any. */
  public static Optional<String> whiskers(Figure low, List<Row> rows) {
    List<Boolean> intervals =
        rows.stream()
            .filter(row -> low.of(row).isPresent())
            .flatMap(row -> row.hasInterval().stream())
            .distinct()
            .toList();
    if (intervals.size() > 1) {
      return Optional.of(
          tr("Whiskers: the median's 95% interval, or the range of fewer than 6 rounds."));
    }
    return intervals.stream()
        .findFirst()
        .map(
            isInterval ->
                isInterval
                    ? tr("Whiskers: the median's 95% interval.")
                    : tr("Whiskers: the range of the rounds."));
  }

  private Optional<String> closingNote() {
    return section.tables().size() > 1
        ? Optional.of(
            tr(
                "Servers marked 'closes' open a new connection for each request. Compare them only"
                    + " with each other."))
        : Optional.of(tr("Servers marked 'closes' open a new connection for each request."))
            .filter(any -> mixesKeepAlive());
  }

  private Chart cpu() {
    List<String> notes = new ArrayList<>();
    notes.add(
        section.measured().stream().anyMatch(row -> row.kernelShare().isPresent())
            ? tr("Solid: user code, the JVM's own work included. Pale: the kernel. Less is better.")
            : tr("Less is better."));
    whiskers(Figure.CPU_US_PER_REQUEST_LOW, section.measured()).ifPresent(notes::add);
    closingNote().ifPresent(notes::add);
    return new Chart.Bars(
        "cpu",
        tr("CPU time per request"),
        Messages.sentences(notes),
        tr("µs of CPU for each successful request"),
        bars(this::cpuBar));
  }

  private Chart.Bar cpuBar(Row row) {
    Optional<Double> total = Figure.CPU_US_PER_REQUEST.of(row);
    double kernel = total.orElse(0.0) * row.kernelShare().orElse(0.0);
    return new Chart.Bar(
        name(row),
        palette.styleOf(row.server()),
        total.map(micros -> micros - kernel),
        kernel,
        Figure.CPU_US_PER_REQUEST_LOW.of(row),
        Figure.CPU_US_PER_REQUEST_HIGH.of(row),
        withErrors(Figure.CPU_US_PER_REQUEST.cell(row), row));
  }

  /** A row that failed or was skipped keeps its place, with that word instead of a bar. */
  private List<Chart.Bar> bars(Function<Row, Chart.Bar> bar) {
    return section.rows().stream()
        .map(row -> row.status() == Status.OK ? bar.apply(row) : noBar(row))
        .toList();
  }

  private Chart.Bar noBar(Row row) {
    Optional<Double> none = Optional.empty();
    String label = withErrors(RowNames.status(row.status()), row);
    return new Chart.Bar(row.server(), palette.styleOf(row.server()), none, 0, none, none, label);
  }

  private Chart latency() {
    Map<String, Map<Double, Double>> curves =
        section.measured().stream().collect(toMap(Row::server, SectionCharts::latencyCurve));
    List<Double> percents =
        curves.values().stream()
            .flatMap(curve -> curve.keySet().stream())
            .distinct()
            .sorted()
            .toList();
    Function<Double, String> label =
        percent ->
            percent == 100 ? tr("slowest") : "p" + Numbers.forScripts(percent).toPlainString();
    List<String> notes = new ArrayList<>();
    if (curves.values().stream().anyMatch(curve -> curve.containsValue(0.0))) {
      notes.add(tr("A log scale cannot show latencies that the tool rounded to 0 ms."));
    }
    List<String> failed =
        section.rows().stream()
            .filter(row -> row.status() == Status.FAILED)
            .map(Row::server)
            .toList();
    if (!failed.isEmpty()) {
      notes.add(tr("Failed, and so not shown: {0}.", Messages.listed(failed)));
    }
    closingNote().ifPresent(notes::add);
    return new Chart.Lines(
        "latency",
        tr("Latency by percentile"),
        Messages.sentences(notes),
        new Chart.Axis(tr("percentile"), false, percents.stream().map(label).toList()),
        Chart.Axis.logarithmic(tr("ms, log scale")),
        lines(
            row ->
                requireNonNull(curves.get(row.server())).entrySet().stream()
                    .map(at -> new Point(percents.indexOf(at.getKey()), at.getValue()))
                    .toList()));
  }

  /** Milliseconds at each percentile that the row's tool can tell. The 100th is the maximum. */
  private static Map<Double, Double> latencyCurve(Row row) {
    Optional<Histograms> histograms = row.histograms();
    Map<Double, Double> curve = new TreeMap<>();
    if (histograms.isPresent()) {
      Histograms all = histograms.get();
      for (double percent : Histograms.USUAL_PERCENTILES) {
        // With fewer requests, the point would only repeat the maximum.
        if (all.requests() * (100 - percent) >= 100) {
          curve.put(percent, all.percentileMillis(percent).orElseThrow());
        }
      }
    } else {
      FROM_ANY_TOOL.forEach(
          (percent, figure) -> figure.of(row).ifPresent(millis -> curve.put(percent, millis)));
    }
    Figure.MAX_MS.of(row).ifPresent(millis -> curve.put(100.0, millis));
    return curve;
  }
}
