package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which figures decide a case, and how much worse each of them may be. */
public record Criteria(GateThresholds thresholds, GateCase gateCase) {
  /** The totals are too noisy to rule out less, and only have to catch what a median misses. */
  private static final double LEAST_TOTAL_PERCENT = 10;

  private static final double LEAST_P99_RISE_MILLIS = 1;
  private static final int FEWEST_REQUESTS_FOR_A_P99 = 100;

  /** It is the most precise figure, so it gets half of the risk of a false alarm. */
  private static final int WEIGHT_OF_TYPICAL_CPU = 4;

  public boolean hasTypicalCost() {
    return gateCase.pairs().stream().anyMatch(pair -> pair.typical().isPresent());
  }

  /** The slowdown in total cost that a pass rules out. */
  public double totalPercent() {
    return Math.max(thresholds.thresholdPercent(), hasTypicalCost() ? LEAST_TOTAL_PERCENT : 0);
  }

  private boolean hasRequestsForAP99() {
    return gateCase.jvms().stream().allMatch(jvm -> jvm.ok() >= FEWEST_REQUESTS_FOR_A_P99);
  }

  public List<GateFigure> shown() {
    return Stream.of(GateFigure.values())
        .filter(figure -> !figure.isTypical() || hasTypicalCost())
        .toList();
  }

  /** A pass needs each of these. */
  List<GateFigure> ofSpeed() {
    return shown().stream().filter(GateFigure::isOfSpeed).toList();
  }

  /** How many times worse the candidate has to be. Empty for a figure that is only shown. */
  Optional<Double> limit(Comparison comparison) {
    return switch (comparison.figure()) {
      case TYPICAL_CPU_US_PER_REQUEST, TYPICAL_OK_RPS ->
          Optional.of(1 + thresholds.thresholdPercent() / 100);
      case CPU_US_PER_REQUEST, OK_RPS -> Optional.of(1 + totalPercent() / 100);
      case P99_MS ->
          thresholds
              .p99ThresholdPercent()
              .filter(any -> hasRequestsForAP99())
              .map(
                  percent ->
                      1
                          + Math.max(
                              percent / 100,
                              LEAST_P99_RISE_MILLIS / comparison.values().baseline()));
      case ALLOC_BYTES_PER_REQUEST -> Optional.empty();
    };
  }

  /** The figure's share of the case's risk of a false alarm. */
  double shareOfRisk(GateFigure figure) {
    int ofP99 = thresholds.p99ThresholdPercent().isPresent() ? 1 : 0;
    return (double) weight(figure) / (ofSpeed().stream().mapToInt(Criteria::weight).sum() + ofP99);
  }

  private static int weight(GateFigure figure) {
    return figure == GateFigure.TYPICAL_CPU_US_PER_REQUEST ? WEIGHT_OF_TYPICAL_CPU : 1;
  }
}
