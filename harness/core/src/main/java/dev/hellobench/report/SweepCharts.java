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
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Throughput and p99 against the connections, or against the rate that was offered. */
public record SweepCharts(Palette palette) {
  public List<Chart> of(Series series) {
    Chart.Axis x =
        series.axis() == Series.Axis.CONNECTIONS
            ? Chart.Axis.logarithmic(tr("connections, log scale"))
            : offered();
    List<String> notes = new ArrayList<>();
    if (series.rows().anyMatch(row -> row.status() != Status.OK)) {
      notes.add(tr("A failed or skipped trial has no point."));
    }
    if (series.rows().anyMatch(Row::isLowerBound)) {
      notes.add(tr("Some rates are lower bounds: the server may be faster."));
    }
    return pair(
        x, Messages.sentences(notes), along(series, Figure.OK_RPS), along(series, Figure.P99_MS));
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
    return Chart.Axis.linear(tr("offered requests per second"));
  }

  private static List<Chart> pair(
      Chart.Axis x, String note, List<Chart.Line> rates, List<Chart.Line> latencies) {
    return Stream.<Chart>of(
            new Chart.Lines(
                "throughput-by-load",
                tr("Throughput as the load grows"),
                note,
                x,
                Chart.Axis.linear(tr("successful requests per second")),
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
    Stream<String> servers = series.rows().map(Row::server).distinct();
    return servers.map(server -> line(series, server, figure)).toList();
  }

  private Chart.Line line(Series series, String server, Figure figure) {
    List<Point> points = new ArrayList<>();
    boolean closes = false;
    double mostErrors = 0;
    for (Row row : series.rowsOf(server)) {
      if (row.status() == Status.OK) {
        int x = series.axis().valueOf(row.workload());
        figure.of(row).ifPresent(y -> points.add(new Point(x, y)));
        closes |= row.closesConnections();
        mostErrors = Math.max(mostErrors, row.errorPercent().orElse(0.0));
      }
    }
    return new Chart.Line(
        closes ? tr("{0} (closes)", server) : server,
        mostErrors > 0 ? tr("up to {0}% errors", Numbers.forPeople(mostErrors)) : "",
        palette.styleOf(server),
        points);
  }

  private List<Chart.Line> steps(Section section, Function<Sweep.Step, Optional<Double>> figure) {
    SectionCharts names = new SectionCharts(section, palette);
    List<Chart.Line> lines = new ArrayList<>();
    for (Row row : section.rows()) {
      List<Point> points = new ArrayList<>();
      for (Sweep.Step step : row.firstSweepSteps()) {
        figure.apply(step).ifPresent(y -> points.add(new Point(step.rate(), y)));
      }
      lines.add(
          new Chart.Line(
              names.name(row), SectionCharts.errors(row), palette.styleOf(row.server()), points));
    }
    return lines;
  }
}
