package dev.hellobench.results;

import dev.hellobench.measure.Workload;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that one workload showed.
 *
 * @param unranked the rows that failed or were skipped
 */
public record Section(Workload workload, List<Table> tables, List<Row> unranked) {

  public List<Row> rows() {
    return Stream.concat(measured().stream(), unranked.stream()).toList();
  }

  /** The rows of all its tables. */
  public List<Row> measured() {
    return tables.stream().flatMap(table -> table.rows().stream()).toList();
  }

  public Optional<Table> tableOf(Row row) {
    return tables.stream().filter(table -> table.rows().contains(row)).findFirst();
  }

  public Optional<Integer> rank(Row row) {
    return tableOf(row).flatMap(table -> table.rank(row));
  }
}
