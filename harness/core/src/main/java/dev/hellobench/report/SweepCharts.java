package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Sweep;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Palette;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.stats.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Throughput and p99 against the connections, or against the rate that was offered. */
public record SweepCharts(Palette palette) {
  /** None along JVMs, which have no order to draw a line through. */
  public List<Chart> of(Series series) {
    if (series.axis() == Series.Axis.JVM) {
      return List.of();
    }
    Chart.Axis x =
        series.axis() == Series.Axis.CONNECTIONS
            ? Chart.Axis.logarithmic(tr("connections, log scale"))
            : offered();
    boolean hasGaps = series.sections().stream().anyMatch(section -> !section.unranked().isEmpty());
    boolean hasBounds =
        series.sections().stream()
            .flatMap(section -> section.rows().stream())
            .anyMatch(Row::isLowerBound);
    String note =
        ((hasGaps ? tr("A failed or skipped trial has no point; see the tables.") + " " : "")
                + (hasBounds ? tr("Some rates are lower bounds; see the tables.") : ""))
            .strip();
    return pair(x, note, along(series, Figure.OK_RPS), along(series, Figure.P99_MS));
  }

  /** Along the steps of each server's first search for its highest rate. */
  List<Chart> ofSteps(Section section) {
    return pair(
        offered(),
        tr("The rates offered in the first round."),
        steps(section, step -> Optional.of(step.okRps())),
        steps(section, Sweep.Step::p99Millis));
  }

  private static Chart.Axis offered() {
    return Chart.Axis.linear(tr("requests a second offered"));
  }

  private static List<Chart> pair(
      Chart.Axis x, String note, List<Chart.Line> rates, List<Chart.Line> latencies) {
    return Stream.<Chart>of(
            new Chart.Lines(
                "throughput-by-load",
                tr("Throughput as the load grows"),
                note,
                x,
                Chart.Axis.linear(tr("successful requests a second")),
                rates),
            new Chart.Lines(
                "p99-by-load",
                tr("p99 as the load grows"),
                note,
                x,
                Chart.Axis.logarithmic(tr("ms, log scale")),
                latencies))
        .filter(chart -> !chart.isEmpty())
        .toList();
  }

  private List<Chart.Line> along(Series series, Figure figure) {
    return series.sections().stream()
        .flatMap(section -> section.rows().stream())
        .map(Row::server)
        .distinct()
        .map(
            server -> {
              List<Row> rows =
                  series.rowsOf(server).stream().filter(row -> row.status() == Status.OK).toList();
              boolean closes =
                  rows.stream().anyMatch(row -> row.connectionsReused().equals(Optional.of(false)));
              return new Chart.Line(
                  closes ? tr("{0} (closes)", server) : server,
                  palette.styleOf(server),
                  rows.stream()
                      .flatMap(
                          row ->
                              figure
                                  .of(row)
                                  .map(
                                      value ->
                                          new Point(series.axis().valueOf(row.workload()), value))
                                  .stream())
                      .toList());
            })
        .toList();
  }

  private List<Chart.Line> steps(Section section, Function<Sweep.Step, Optional<Double>> figure) {
    SectionCharts names = new SectionCharts(section, palette);
    return section.rows().stream()
        .map(
            row ->
                new Chart.Line(
                    names.name(row),
                    palette.styleOf(row.server()),
                    row.sweeps().stream()
                        .limit(1)
                        .flatMap(sweep -> sweep.steps().stream())
                        .flatMap(
                            step ->
                                figure
                                    .apply(step)
                                    .map(value -> new Point(step.rate(), value))
                                    .stream())
                        .toList()))
        .toList();
  }
}
