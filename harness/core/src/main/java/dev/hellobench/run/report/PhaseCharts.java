package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.render.Chart;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Point;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A load with phases, second by second. Each point is the median of the rounds. */
record PhaseCharts(SectionCharts charts, Phases phases) {
  List<Chart> all() {
    Chart.Axis time = Chart.Axis.linear(tr("second of the load"));
    List<Chart.Line> rates =
        new ArrayList<>(
            charts.lines(row -> eachSecond(row, second -> Optional.of((double) second.ok()))));
    List<Point> offered =
        seconds().mapToObj(index -> new Point(index + 1, phases.offeredIn(index))).toList();
    rates.add(0, new Chart.Line(tr("offered"), "", charts.palette().spareStyle(), offered));
    return List.of(
        new Chart.Lines(
            "successes",
            tr("Offered requests and successes"),
            stalls(),
            time,
            Chart.Axis.linear(tr("requests per second")),
            rates),
        new Chart.Lines(
            "p99",
            tr("p99 of the requests that ended in each second"),
            stalls(),
            time,
            Chart.Axis.logarithmic(tr("ms, log scale")),
            charts.lines(row -> eachSecond(row, LoadDetail.Second::p99Ms))));
  }

  /** A part of a second at the end is left out, as its counts would look like a drop. */
  private IntStream seconds() {
    return IntStream.range(0, (int) phases.total().toSeconds());
  }

  private List<Point> eachSecond(Row row, Function<LoadDetail.Second, Optional<Double>> figure) {
    List<List<LoadDetail.Second>> rounds =
        row.measurements().stream()
            .flatMap(round -> round.load().detail().stream())
            .map(LoadDetail::seconds)
            .toList();
    return seconds()
        .boxed()
        .flatMap(
            index ->
                Medians.upper(
                    rounds.stream()
                        .filter(round -> index < round.size())
                        .flatMap(round -> figure.apply(round.get(index)).stream())
                        .toList())
                    .map(value -> new Point(index + 1, value))
                    .stream())
        .toList();
  }

  private String stalls() {
    List<String> sentences = new ArrayList<>();
    for (int index = 0; index < phases.steps().size(); index++) {
      String from = Numbers.forPeople(Durations.inSeconds(phases.startOf(index)));
      String to = Numbers.forPeople(Durations.inSeconds(phases.startOf(index + 1)));
      phases
          .steps()
          .get(index)
          .stall()
          .ifPresent(
              service ->
                  sentences.add(tr("{0} stands still from {1} s to {2} s.", service, from, to)));
    }
    return Messages.sentences(sentences);
  }
}
