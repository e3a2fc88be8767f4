package dev.hellobench.results;

import static java.util.stream.Collectors.toSet;

import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.stats.Ranking;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Rows that may be compared: the same workload, and the same reuse of connections.
 *
 * @param rows best first, or in the suite's order if they are not ranked
 * @param ranks by server
 */
public record Table(
    boolean connectionsReused, RankedBy rankedBy, List<Row> rows, Map<String, Integer> ranks) {

  // The step of the CPU clock is 10 ms on Linux, and this on Windows.
  private static final double CPU_TICK_MILLIS = 16;

  /** What makes one row better than another. */
  public enum RankedBy {
    NOTHING,
    RATE,
    /** At a fixed rate. A row that did not hold the rate has no rank. */
    CPU_PER_REQUEST
  }

  public static Table of(boolean connectionsReused, RankedBy rankedBy, List<Row> rows) {
    if (rankedBy == RankedBy.NOTHING) {
      return new Table(connectionsReused, rankedBy, rows, Map.of());
    }
    Map<String, Integer> ranks =
        Ranking.of(rows.stream().flatMap(row -> entry(row, rankedBy).stream()).toList());
    // Where some rates are only lower bounds, CPU time per request gives a better order.
    Set<Integer> withLowerBounds =
        rows.stream()
            .filter(Row::isLowerBound)
            .map(row -> ranks.get(row.server()))
            .collect(toSet());
    Predicate<Row> sortsByCpu =
        rankedBy == RankedBy.RATE
            ? row -> withLowerBounds.contains(ranks.get(row.server()))
            : Row::heldItsRate;
    Function<Row, Double> cost =
        row ->
            sortsByCpu.test(row)
                ? Figure.CPU_US_PER_REQUEST.of(row).orElse(Double.MAX_VALUE)
                : Double.POSITIVE_INFINITY;
    Comparator<Row> bestFirst =
        Comparator.<Row, Integer>comparing(
                row -> ranks.getOrDefault(row.server(), Integer.MAX_VALUE))
            .thenComparing(cost)
            .thenComparing(row -> row.okRps().orElseThrow(), Comparator.reverseOrder());
    return new Table(connectionsReused, rankedBy, rows.stream().sorted(bestFirst).toList(), ranks);
  }

  public Optional<Integer> rank(Row row) {
    return Optional.ofNullable(ranks.get(row.server()));
  }

  public boolean isTied(Row row) {
    return rank(row).filter(rank -> Collections.frequency(ranks.values(), rank) > 1).isPresent();
  }

  /** The rows that it is clearly better than, although near neighbours chain them to its rank. */
  public List<Row> tiedButBehind(Row row) {
    Optional<Ranking.Entry> own = rank(row).flatMap(any -> entry(row, rankedBy));
    return rows.stream()
        .filter(other -> own.isPresent() && rank(other).equals(rank(row)))
        .filter(other -> own.get().beats(entry(other, rankedBy).orElseThrow()))
        .toList();
  }

  private static Optional<Ranking.Entry> entry(Row row, RankedBy rankedBy) {
    if (rankedBy == RankedBy.RATE) {
      // Those that hold one rate of a sweep are equal, however many answers the end cut off.
      List<Double> rates =
          row.sweeps().isEmpty()
              ? row.okRates()
              : row.values(round -> round.load().detail().flatMap(LoadDetail::offeredRps));
      return Optional.of(new Ranking.Entry(row.server(), rates, row.isLowerBound(), 0));
    }
    List<Double> requestsPerMicro =
        row.values(Measurement::cpuMicrosPerRequest).stream().map(micros -> 1 / micros).toList();
    double leastCpuMillis =
        row.values(round -> round.server().map(use -> use.cpu().toMillis())).stream()
            .min(Double::compare)
            .orElse(0.0);
    double clockError = CPU_TICK_MILLIS / Math.max(CPU_TICK_MILLIS, leastCpuMillis);
    return row.heldItsRate() && !requestsPerMicro.isEmpty()
        ? Optional.of(new Ranking.Entry(row.server(), requestsPerMicro, false, clockError))
        : Optional.empty();
  }
}
