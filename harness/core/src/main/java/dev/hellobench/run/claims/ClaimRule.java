package dev.hellobench.run.claims;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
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
      return new ClaimComparison(rows, value, Optional.empty(), ClaimVerdict.CANNOT_TELL, doubt);
    }
    if (isTally) {
      double seen = value.orElseThrow();
      return new ClaimComparison(
          rows, value, Optional.empty(), outcome(seen, seen), Optional.empty());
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
    return new ClaimComparison(rows, value, Optional.of(measured), outcome, doubt);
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
    return asInTheirTable(rows.get(0), rows.get(1))
        .orElseGet(() -> Interval.ofRatio(own, claim.figure().eachRound(rows.get(1)), step));
  }

  /** A claim on a table's deciding figure has that table's interval, so that the two agree. */
  private Optional<Interval> asInTheirTable(Row first, Row second) {
    return sections.stream()
        .filter(section -> section.workload().equals(first.workload()))
        .flatMap(section -> section.tableOf(first).stream())
        .filter(table -> table.figure() == claim.figure() && table.rows().contains(second))
        .findFirst()
        .flatMap(table -> table.comparison().ratio(first, second))
        .flatMap(Multiple::interval);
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
