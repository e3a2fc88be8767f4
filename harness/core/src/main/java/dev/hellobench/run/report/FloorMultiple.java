package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.server.ServerModel.Baseline;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Medians;
import dev.hellobench.suite.Plan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A row's CPU time per request, divided by that of the floor under the same load.
 *
 * @param range its 95% interval, which takes two rounds of each
 */
record FloorMultiple(double value, Optional<Interval> range) {
  /** Empty unless the floor was measured, and stands in the row's own table. */
  static Optional<FloorMultiple> of(Plan plan, Section section, Row row) {
    List<String> floors =
        plan.partOf(row.workload()).servers().stream()
            .filter(server -> server.model().baseline().equals(Optional.of(Baseline.FLOOR)))
            .map(ServerSpec::name)
            .toList();
    return section.tableOf(row).stream()
        .flatMap(table -> table.rows().stream())
        .filter(other -> floors.contains(other.server()))
        .findFirst()
        .flatMap(floor -> of(row, floor));
  }

  private static Optional<FloorMultiple> of(Row row, Row floor) {
    List<Double> above = Figure.CPU_US_PER_REQUEST.eachRound(row);
    List<Double> below = Figure.CPU_US_PER_REQUEST.eachRound(floor);
    if (above.isEmpty() || below.isEmpty()) {
      return Optional.empty();
    }
    double value = Medians.of(above).orElseThrow() / Medians.of(below).orElseThrow();
    if (row.equals(floor) || Math.min(above.size(), below.size()) < 2) {
      return Optional.of(new FloorMultiple(value, Optional.empty()));
    }
    Interval interval = Interval.ofRatio(above, below, 0).including(value);
    return Optional.of(new FloorMultiple(value, Optional.of(interval)));
  }

  String valueText() {
    return hundredths(value);
  }

  String rangeText() {
    return range
        .map(ends -> tr("{0} to {1}", hundredths(ends.low()), hundredths(ends.high())))
        .orElse(Unit.MISSING);
  }

  private static String hundredths(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
