package dev.hellobench.run.claims;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.results.RowComparison;
import dev.hellobench.results.Section;
import dev.hellobench.run.claims.ClaimComparison.Doubt;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Multiple;
import dev.hellobench.suite.Claim;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tests a claim on a row, or on a pair of rows. */
record ClaimRule(Claim claim, Preset preset, List<Section> sections) {
  private static final Set<Warning.Kind> UNTIMED_WAITS =
      Set.of(
          Warning.Kind.STARVED,
          Warning.Kind.NEVER_SERVED,
          Warning.Kind.UNANSWERED,
          Warning.Kind.TIMEOUTS_LEFT_OUT);

  /** With two rows, the claim is about the first one's figure divided by the second one's. */
  ClaimComparison compare(List<Row> rows) {
    Optional<Double> value = value(rows);
    boolean isTally = rows.size() == 1 && claim.figure().kind() == Figure.Kind.TALLY;
    // Errors that failed a row still refute the claim that it has none.
    boolean isRefuted =
        isTally && value.filter(seen -> seen > most()).isPresent() && preset != Preset.SMOKE;
    Optional<Doubt> doubt = isRefuted ? Optional.empty() : obstacle(rows, isTally);
    if (doubt.isPresent()) {
      Optional<Multiple> ratio =
          doubt.get() == Doubt.ONE_ROUND
              ? clearRatio(rows, value, Optional.empty())
              : Optional.empty();
      return new ClaimComparison(
          rows, value, Optional.empty(), ClaimVerdict.CANNOT_TELL, doubt, ratio);
    }
    if (isTally) {
      double seen = value.orElseThrow();
      return new ClaimComparison(
          rows, value, Optional.empty(), outcome(seen, seen), Optional.empty(), Optional.empty());
    }
    Interval measured = value.map(interval(rows)::including).orElse(interval(rows));
    boolean mayBeHigher = isLowerBound(rows.get(0));
    boolean mayBeLower = rows.size() > 1 && isLowerBound(rows.get(1));
    ClaimVerdict outcome =
        outcome(
            mayBeLower ? 0 : measured.low(),
            mayBeHigher ? Double.POSITIVE_INFINITY : measured.high());
    if (outcome == ClaimVerdict.CANNOT_TELL) {
      doubt = Optional.of(mayBeHigher || mayBeLower ? Doubt.LOWER_BOUND : Doubt.NOISE);
    }
    Optional<Interval> range = Optional.of(measured);
    return new ClaimComparison(rows, value, range, outcome, doubt, clearRatio(rows, value, range));
  }

  /** The lower figure must not be a mere lower bound. */
  private Optional<Multiple> clearRatio(
      List<Row> rows, Optional<Double> value, Optional<Interval> range) {
    return value
        .filter(ratio -> rows.size() == 2 && ratio > 0)
        .map(ratio -> new Multiple(ratio, range))
        .filter(
            ratio ->
                (ratio.isClearlyAboveOne() && !isLowerBound(rows.get(1)))
                    || (ratio.inverse().isClearlyAboveOne() && !isLowerBound(rows.get(0))));
  }

  private Optional<Double> value(List<Row> rows) {
    Optional<Double> own = claim.figure().of(rows.get(0));
    if (rows.size() == 1) {
      return own;
    }
    return own.flatMap(
        above ->
            claim.figure().of(rows.get(1)).filter(below -> below > 0).map(below -> above / below));
  }

  private Optional<Doubt> obstacle(List<Row> rows, boolean isTally) {
    int rounds =
        rows.stream().mapToInt(row -> claim.figure().eachRound(row).size()).min().orElseThrow();
    if (rows.stream().anyMatch(row -> row.status() == Status.FAILED)) {
      return Optional.of(Doubt.FAILED);
    }
    if (rows.stream().anyMatch(row -> row.status() == Status.SKIPPED)) {
      return Optional.of(Doubt.NOT_MEASURED);
    }
    if (rounds == 0) {
      return Optional.of(Doubt.NO_FIGURE);
    }
    if (preset == Preset.SMOKE) {
      return Optional.of(Doubt.SMOKE);
    }
    return rounds == 1 && !isTally ? Optional.of(Doubt.ONE_ROUND) : Optional.empty();
  }

  private Interval interval(List<Row> rows) {
    List<Double> own = claim.figure().eachRound(rows.get(0));
    if (rows.size() == 1) {
      return Interval.ofMean(own);
    }
    double step = claim.figure().kind() == Figure.Kind.EVENTS ? 1 : 0;
    return withinRounds(rows.get(0), rows.get(1))
        .filter(any -> step == 0)
        .orElseGet(() -> Interval.ofRatio(own, claim.figure().eachRound(rows.get(1)), step));
  }

  /** Only rows of one workload were measured side by side. */
  private Optional<Interval> withinRounds(Row first, Row second) {
    return sections.stream()
        .filter(section -> section.workload().equals(first.workload()))
        .filter(section -> section.workload().equals(second.workload()))
        .findFirst()
        .flatMap(section -> RowComparison.ofOnePair(claim.figure(), first, second, section.rows()));
  }

  private boolean isLowerBound(Row row) {
    return switch (claim.figure().kind()) {
      case RATE -> row.isLowerBound() || row.heldItsRate();
      case HEADLINE -> row.heldItsRate();
      case LATENCY -> row.warnings().stream().map(Warning::kind).anyMatch(UNTIMED_WAITS::contains);
      case AMOUNT, EVENTS, TALLY, CONTEXT -> false;
    };
  }

  private ClaimVerdict outcome(double low, double high) {
    double least = claim.atLeast().orElse(0.0);
    if (low >= least && high <= most()) {
      return ClaimVerdict.HOLDS;
    }
    return high < least || low > most() ? ClaimVerdict.DOES_NOT_HOLD : ClaimVerdict.CANNOT_TELL;
  }

  private double most() {
    return claim.atMost().orElse(Double.POSITIVE_INFINITY);
  }
}
