package dev.hellobench.analysis;

import dev.hellobench.model.Claim;
import dev.hellobench.model.Metric;
import dev.hellobench.model.Preset;
import dev.hellobench.model.Status;
import dev.hellobench.model.Warning;
import dev.hellobench.stats.Interval;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Puts a claim to a row, or to a pair of rows. */
record Judge(Claim claim, Preset preset) {
  private static final Set<Warning.Kind> UNTIMED_WAITS =
      Set.of(
          Warning.Kind.STARVED,
          Warning.Kind.NEVER_SERVED,
          Warning.Kind.UNANSWERED,
          Warning.Kind.TIMEOUTS_LEFT_OUT);

  /** With two rows, the claim is about the first one's figure divided by the second one's. */
  Comparison compare(List<Row> rows) {
    Optional<Double> value = value(rows);
    boolean isTally = rows.size() == 1 && claim.figure().kind() == Metric.Kind.TALLY;
    // Errors that failed a row still refute the claim that it has none.
    boolean isRefuted =
        isTally && value.filter(seen -> seen > most()).isPresent() && preset != Preset.SMOKE;
    Optional<Comparison.Doubt> doubt = isRefuted ? Optional.empty() : obstacle(rows, isTally);
    if (doubt.isPresent()) {
      return new Comparison(rows, value, Optional.empty(), Outcome.CANNOT_TELL, doubt);
    }
    if (isTally) {
      double seen = value.orElseThrow();
      return new Comparison(rows, value, Optional.empty(), outcome(seen, seen), Optional.empty());
    }
    Interval measured = value.map(interval(rows)::including).orElse(interval(rows));
    boolean mayBeHigher = isLowerBound(rows.get(0));
    boolean mayBeLower = rows.size() > 1 && isLowerBound(rows.get(1));
    Outcome outcome =
        outcome(
            mayBeLower ? 0 : measured.low(),
            mayBeHigher ? Double.POSITIVE_INFINITY : measured.high());
    return new Comparison(
        rows,
        value,
        Optional.of(new Comparison.Range(measured.low(), measured.high())),
        outcome,
        Optional.of(
                mayBeHigher || mayBeLower ? Comparison.Doubt.LOWER_BOUND : Comparison.Doubt.NOISE)
            .filter(any -> outcome == Outcome.CANNOT_TELL));
  }

  private Optional<Double> value(List<Row> rows) {
    Optional<Double> own = figure().of(rows.get(0));
    if (rows.size() == 1) {
      return own;
    }
    return own.flatMap(
        above -> figure().of(rows.get(1)).filter(below -> below > 0).map(below -> above / below));
  }

  private Optional<Comparison.Doubt> obstacle(List<Row> rows, boolean isTally) {
    int rounds = rows.stream().mapToInt(row -> figure().eachRound(row).size()).min().orElseThrow();
    if (rows.stream().anyMatch(row -> row.status() == Status.FAILED)) {
      return Optional.of(Comparison.Doubt.FAILED);
    }
    if (rows.stream().anyMatch(row -> row.status() == Status.SKIPPED)) {
      return Optional.of(Comparison.Doubt.NOT_MEASURED);
    }
    if (rounds == 0) {
      return Optional.of(Comparison.Doubt.NO_FIGURE);
    }
    if (preset == Preset.SMOKE) {
      return Optional.of(Comparison.Doubt.SMOKE);
    }
    return rounds == 1 && !isTally ? Optional.of(Comparison.Doubt.ONE_ROUND) : Optional.empty();
  }

  private Interval interval(List<Row> rows) {
    List<Double> own = figure().eachRound(rows.get(0));
    if (rows.size() == 1) {
      return Interval.ofMean(own);
    }
    double step = claim.figure().kind() == Metric.Kind.EVENTS ? 1 : 0;
    return Interval.ofRatio(own, figure().eachRound(rows.get(1)), step);
  }

  private boolean isLowerBound(Row row) {
    return switch (claim.figure().kind()) {
      case RATE -> row.isLowerBound() || row.heldItsRate();
      case HEADLINE -> row.heldItsRate();
      case LATENCY -> row.warnings().stream().map(Warning::kind).anyMatch(UNTIMED_WAITS::contains);
      case AMOUNT, EVENTS, TALLY -> false;
    };
  }

  private Outcome outcome(double low, double high) {
    double least = claim.atLeast().orElse(0.0);
    if (low >= least && high <= most()) {
      return Outcome.HOLDS;
    }
    return high < least || low > most() ? Outcome.DOES_NOT_HOLD : Outcome.CANNOT_TELL;
  }

  private double most() {
    return claim.atMost().orElse(Double.POSITIVE_INFINITY);
  }

  private Figure figure() {
    return Figure.of(claim.figure());
  }
}
