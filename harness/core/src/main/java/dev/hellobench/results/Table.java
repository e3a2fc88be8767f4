package dev.hellobench.results;

import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.stats.Multiple;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Rows of one workload that may be compared, and how they stand by its deciding figure. */
public final class Table {
  // One pause of the machine can double a p99.
  private static final double CLEAR_LATENCY_OF_ONE_ROUND = 3;

  private final Figure figure;
  private final boolean waits;
  private final RowComparison comparison;
  private final List<Row> ofTheWorkload;
  private final List<Row> compared;
  private final List<Row> rows;
  private final Map<String, Integer> ranks = new HashMap<>();
  private final Map<Figure, RowComparison> byFigure = new EnumMap<>(Figure.class);

  /**
   * Compares the rows by the figure that suits them.
   *
   * @param waits their requests wait in the server
   * @param ofTheWorkload these rows and those of its other tables
   * @param ranked without ranks, the rows keep their order
   */
  Table(List<Row> measured, boolean waits, List<Row> ofTheWorkload, boolean ranked) {
    this.waits = waits;
    this.ofTheWorkload = ofTheWorkload;
    List<Row> eligible = eligible(measured, waits);
    this.figure = decidingFigure(measured, waits);
    this.comparison = new RowComparison(figure, eligible, ofTheWorkload);
    byFigure.put(figure, comparison);

    List<Row> all =
        measured.stream()
            .map(row -> comparison.value(row).map(value -> row.with(figure, value)).orElse(row))
            .toList();
    Comparator<Row> lowestFirst = Comparator.comparing(row -> comparison.value(row).orElseThrow());
    this.compared =
        all.stream()
            .filter(row -> comparison.value(row).isPresent())
            .sorted(lowerIsBetter() ? lowestFirst : lowestFirst.reversed())
            .toList();
    Stream<Row> leftOut = all.stream().filter(row -> comparison.value(row).isEmpty());
    this.rows = ranked ? Stream.concat(compared.stream(), leftOut).toList() : all;
    if (ranked) {
      for (Row row : compared) {
        ranks.put(
            row.server(), 1 + (int) compared.stream().filter(other -> beats(other, row)).count());
      }
    }
  }

  /** For rows that were not measured together, such as imported ones. */
  public static Table unranked(List<Row> rows) {
    return new Table(rows, false, rows, false);
  }

  private static Figure decidingFigure(List<Row> rows, boolean waits) {
    if (rows.stream().anyMatch(Row::holdsRequests)) {
      return Figure.KB_PER_WAITING_REQUEST;
    }
    if (rows.stream().anyMatch(row -> row.phases().isPresent())) {
      // Quick errors would lower a p99, so it decides only if nearly all requests were in time.
      if (rows.stream()
          .anyMatch(row -> Figure.IN_TIME_PCT.of(row).orElse(0.0) < 100 - Errors.MAX_PERCENT)) {
        return Figure.IN_TIME_PCT;
      }
      return rows.get(0).kinds().isEmpty() ? Figure.P99_MS : Figure.FIRST_KIND_P99_MS;
    }
    if (rows.stream().anyMatch(row -> !row.sweeps().isEmpty())) {
      return Figure.OFFERED_RPS;
    }
    if (rows.stream().anyMatch(row -> row.workload().rate().isPresent())) {
      return Figure.CPU_US_PER_REQUEST;
    }
    boolean cpuIsKnown =
        eligible(rows, waits).stream()
            .allMatch(row -> Figure.CPU_US_PER_REQUEST.of(row).isPresent());
    return !waits && cpuIsKnown ? Figure.CPU_US_PER_REQUEST : Figure.OK_RPS;
  }

  /**
   * A server that serves only some of the load has an easier job, and must not win by that. Where
   * requests wait, its rate already shows what it left undone.
   */
  private static List<Row> eligible(List<Row> rows, boolean waits) {
    if (rows.stream().anyMatch(row -> row.phases().isPresent())) {
      return rows;
    }
    if (rows.stream().anyMatch(row -> row.workload().rate().isPresent())) {
      return rows.stream().filter(Row::heldItsRate).toList();
    }
    List<Row> sound = rows.stream().filter(row -> !row.servedOnlySome()).toList();
    return waits || sound.isEmpty() ? rows : sound;
  }

  /** What makes one row better than another. */
  public Figure figure() {
    return figure;
  }

  public boolean lowerIsBetter() {
    return figure.lowerIsBetter();
  }

  public boolean waits() {
    return waits;
  }

  /** Best first, or in the suite's order if they are not ranked. */
  public List<Row> rows() {
    return rows;
  }

  /** The rows that take part in the comparison, best first. */
  public List<Row> compared() {
    return compared;
  }

  /** Whether some of its servers keep connections alive, and others close them. */
  public boolean mixesKeepAlive() {
    return rows.stream().map(Row::closesConnections).distinct().count() > 1;
  }

  public boolean isRanked() {
    return !ranks.isEmpty();
  }

  /** One more than the number of rows that clearly beat it. */
  public Optional<Integer> rank(Row row) {
    return Optional.ofNullable(ranks.get(row.server()));
  }

  public boolean isTied(Row row) {
    return rank(row).filter(rank -> Collections.frequency(ranks.values(), rank) > 1).isPresent();
  }

  /** A rate that is only a lower bound may be any higher, so no rate clearly beats it. */
  public boolean beats(Row better, Row worse) {
    return beatsBy(figure, better, worse);
  }

  /** The same by any figure. */
  public boolean beatsBy(Figure other, Row better, Row worse) {
    RowComparison by = comparisonBy(other);
    if (!other.lowerIsBetter()) {
      return by.isClearlyHigher(better, worse) && !worse.isLowerBound();
    }
    boolean mayBeChance =
        other.kind() == Figure.Kind.LATENCY
            && !by.hasIntervals()
            && by.ratio(worse, better)
                .filter(ratio -> ratio.value() > CLEAR_LATENCY_OF_ONE_ROUND)
                .isEmpty();
    return by.isClearlyHigher(worse, better) && !mayBeChance;
  }

  /** How many times worse than the best row it is. */
  public Optional<Multiple> timesBest(Row row) {
    return compared.stream()
        .findFirst()
        .flatMap(
            best -> lowerIsBetter() ? comparison.ratio(row, best) : comparison.ratio(best, row));
  }

  /** By the deciding figure. */
  public RowComparison comparison() {
    return comparison;
  }

  /** The same rows by any figure. */
  public RowComparison comparisonBy(Figure other) {
    return byFigure.computeIfAbsent(
        other, any -> new RowComparison(other, compared, ofTheWorkload));
  }
}
