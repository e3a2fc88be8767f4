package dev.hellobench.results;

import static java.util.stream.Collectors.partitioningBy;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that one workload showed.
 *
 * @param unranked the rows that failed or were skipped
 */
public record Section(Workload workload, List<Table> tables, List<Row> unranked) {

  /**
   * Sorts a workload's rows into tables. Where work is short, keep-alive matters more than the
   * server's model, so the two kinds stand apart. Beside a wait it hardly matters.
   *
   * @param declaresWait the scenario says that its requests wait
   */
  public static Section of(
      Workload workload, List<Row> rows, boolean declaresWait, boolean ranked) {
    List<Row> measured = rows.stream().filter(row -> row.status() == Status.OK).toList();
    Predicate<Row> waits = row -> declaresWait || row.showsAWait();
    // At a fixed rate CPU time decides, and a handshake adds to that.
    boolean together = workload.rate().isEmpty() && measured.stream().allMatch(waits);
    Map<Boolean, List<Row>> apart =
        measured.stream().collect(partitioningBy(row -> !together && row.closesConnections()));
    List<Table> tables =
        Stream.of(false, true)
            .map(closes -> apart.getOrDefault(closes, List.of()))
            .filter(alike -> !alike.isEmpty())
            .map(alike -> new Table(alike, alike.stream().anyMatch(waits), rows, ranked))
            .toList();
    return new Section(
        workload, tables, rows.stream().filter(row -> row.status() != Status.OK).toList());
  }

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
