package dev.hellobench.compare;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Sides;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The rows of two stored runs, each beside the one that measured the same thing in the other.
 *
 * @param alone those that have none
 */
public record RowPairs(Sides<ComparedRun> runs, List<Sides<Row>> matched, Sides<List<Row>> alone) {
  public static RowPairs of(Sides<ComparedRun> runs) {
    Sides<List<Row>> left = runs.map(run -> new ArrayList<>(run.rows()));
    List<Sides<Row>> matched = new ArrayList<>();
    match(left, row -> List.of(row.server(), row.workload()), matched);
    // A change of the tool may be just what the user wants to see.
    match(left, RowPairs::apartFromTheTool, matched);
    return new RowPairs(runs, matched, left);
  }

  /** Keep-alive outweighs any other change, and a failed row has no figures to trust. */
  public static boolean areComparable(Sides<Row> rows) {
    return rows.both().allMatch(row -> row.status() == Status.OK)
        && rows.both().flatMap(row -> row.connectionsReused().stream()).distinct().count() < 2;
  }

  public static List<FigureChange> changes(Sides<Row> rows) {
    return Stream.of(
            Figure.CPU_US_PER_REQUEST, Figure.OK_RPS, Figure.P99_MS, Figure.ALLOC_BYTES_PER_REQUEST)
        .map(figure -> FigureChange.of(figure, rows))
        .toList();
  }

  private static void match(
      Sides<List<Row>> left, Function<Row, List<Object>> key, List<Sides<Row>> matched) {
    for (Row row : List.copyOf(left.baseline())) {
      left.candidate().stream()
          .filter(other -> key.apply(other).equals(key.apply(row)))
          .findFirst()
          .ifPresent(
              other -> {
                matched.add(new Sides<>(row, other));
                left.baseline().remove(row);
                left.candidate().remove(other);
              });
    }
  }

  private static List<Object> apartFromTheTool(Row row) {
    Workload load = row.workload();
    return List.of(
        row.server(), load.scenario(), load.connections(), load.rate(), load.part(), load.jvm());
  }
}
