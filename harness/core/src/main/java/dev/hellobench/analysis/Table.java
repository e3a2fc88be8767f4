package dev.hellobench.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Rows that may be compared: the same workload, and the same reuse of connections.
 *
 * @param ranked the rows stand fastest first; otherwise in the suite's order
 */
public record Table(boolean connectionsReused, boolean ranked, List<Row> rows) {

  static Table of(boolean connectionsReused, boolean ranked, List<Row> rows) {
    Comparator<Row> fastestFirst = Comparator.comparing(Table::rate).reversed();
    return new Table(
        connectionsReused, ranked, ranked ? rows.stream().sorted(fastestFirst).toList() : rows);
  }

  public Optional<Integer> rank(Row row) {
    long faster = rows.stream().filter(other -> rate(other) > rate(row)).count();
    return ranked ? Optional.of((int) faster + 1) : Optional.empty();
  }

  private static double rate(Row row) {
    return row.okRps().orElseThrow();
  }
}
