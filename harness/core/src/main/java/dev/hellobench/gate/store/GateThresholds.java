package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Optional;

/**
 * What the user asks of the gate's verdict.
 *
 * @param thresholdPercent the slowdown that a pass must rule out
 * @param pairs the most for one case
 * @param p99ThresholdPercent the rise in p99 that is a regression. A released gate has none, and
 *     did not judge p99
 */
public record GateThresholds(
    double thresholdPercent,
    int pairs,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Double> p99ThresholdPercent) {
  /** Two pairs are too few to estimate the noise. */
  public static final int FEWEST_PAIRS = 3;

  public static final int MOST_PAIRS = 200;

  public static final GateThresholds USUAL = new GateThresholds(10, 12, Optional.of(25.0));

  public GateThresholds {
    if (!(thresholdPercent > 0) || pairs < FEWEST_PAIRS || pairs > MOST_PAIRS) {
      throw new IllegalArgumentException("the threshold or the number of pairs is out of range");
    }
  }

  public GateThresholds withThreshold(double percent) {
    return new GateThresholds(percent, pairs, p99ThresholdPercent);
  }

  public GateThresholds withPairs(int most) {
    return new GateThresholds(thresholdPercent, most, p99ThresholdPercent);
  }
}
