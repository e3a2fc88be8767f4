package dev.hellobench.run.report;

import dev.hellobench.measure.server.ServerModel.Baseline;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.stats.Multiple;
import dev.hellobench.suite.Plan;
import java.util.List;
import java.util.Optional;

/** A row's CPU time per request, divided by that of the floor in the same rounds. */
final class FloorMultiple {
  private FloorMultiple() {}

  /** Empty unless the floor was measured, and stands in the row's own table. */
  static Optional<Multiple> of(Plan plan, Section section, Row row) {
    List<String> floors =
        plan.partOf(row.workload()).servers().stream()
            .filter(server -> server.model().baseline().equals(Optional.of(Baseline.FLOOR)))
            .map(ServerSpec::name)
            .toList();
    return section
        .tableOf(row)
        .flatMap(
            table ->
                table.rows().stream()
                    .filter(other -> floors.contains(other.server()))
                    .findFirst()
                    .flatMap(floor -> of(table, row, floor)));
  }

  private static Optional<Multiple> of(Table table, Row row, Row floor) {
    return table
        .comparisonBy(Figure.CPU_US_PER_REQUEST)
        .ratio(row, floor)
        .map(ratio -> row.equals(floor) ? new Multiple(1, Optional.empty()) : ratio);
  }
}
