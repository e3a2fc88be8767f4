package dev.hellobench.compare;

import dev.hellobench.importer.ImportFolder.StoredImport;
import dev.hellobench.importer.ImportReport;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.report.Doubts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Sides;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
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

  static List<FigureChange> changes(Sides<Row> rows) {
    return Stream.of(
            Figure.CPU_US_PER_REQUEST, Figure.OK_RPS, Figure.P99_MS, Figure.ALLOC_BYTES_PER_REQUEST)
        .map(figure -> FigureChange.of(figure, rows))
        .toList();
  }

  private static void match(
      Sides<List<Row>> left, Function<Row, List<Object>> key, List<Sides<Row>> matched) {
    for (Row row : List.copyOf(left.baseline())) {
      int other = left.candidate().stream().map(key).toList().indexOf(key.apply(row));
      if (other >= 0) {
        left.baseline().remove(row);
        matched.add(new Sides<>(row, left.candidate().remove(other)));
      }
    }
  }

  private static List<Object> apartFromTheTool(Row row) {
    Workload load = row.workload();
    return List.of(
        row.server(), load.scenario(), load.connections(), load.rate(), load.part(), load.jvm());
  }

  /**
   * How one figure of a row differs between two stored runs.
   *
   * @param values as in each run's own tables
   * @param bounds Welch's 95% interval of the change; empty unless both have two rounds or more
   */
  record FigureChange(Figure figure, Sides<Optional<Double>> values, Optional<Bounds> bounds) {
    static FigureChange of(Figure figure, Sides<Row> rows) {
      Sides<Optional<Double>> values = rows.map(figure::of);
      Sides<List<Double>> rounds = rows.map(figure::eachRound);
      if (rounds.both().anyMatch(each -> each.size() < 2 || Collections.min(each) <= 0)) {
        return new FigureChange(figure, values, Optional.empty());
      }
      Interval interval = Interval.ofRatio(rounds.candidate(), rounds.baseline(), 0);
      // The interval is that of the means, and the tables show medians.
      Optional<Interval> wide = ratio(values).map(interval::including);
      return new FigureChange(
          figure, values, wide.map(all -> Bounds.between(all.low(), all.high())));
    }

    Optional<Double> percent() {
      return ratio(values).map(Bounds::percent);
    }

    boolean isSignificant() {
      return bounds.filter(Bounds::excludeZero).isPresent();
    }

    private static Optional<Double> ratio(Sides<Optional<Double>> values) {
      return values
          .baseline()
          .filter(before -> before > 0)
          .flatMap(before -> values.candidate().map(after -> after / before));
    }
  }

  /**
   * One side of a comparison: a run or an import.
   *
   * @param record empty for an import, whose conditions are unknown
   * @param caveat why its figures are rough, if they are
   */
  public record ComparedRun(List<Row> rows, Optional<RunRecord> record, Optional<String> caveat) {
    public static ComparedRun of(Summary run) {
      Preset preset = run.record().plan().preset();
      return new ComparedRun(
          run.rows(),
          Optional.of(run.record()),
          preset == Preset.FULL ? Optional.empty() : Optional.of(Doubts.ofPreset(preset)));
    }

    static ComparedRun of(StoredImport imported) {
      return new ComparedRun(imported.rows(), Optional.empty(), Optional.of(ImportReport.caveat()));
    }
  }
}
