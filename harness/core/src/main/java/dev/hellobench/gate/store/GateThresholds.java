package dev.hellobench.gate.store;

/**
 * What the user asks of the gate's verdict.
 *
 * @param thresholdPercent the slowdown that a pass must rule out
 * @param pairs the most for one case
 */
public record GateThresholds(double thresholdPercent, int pairs) {
  /** Two pairs are too few to estimate the noise. */
  public static final int FEWEST_PAIRS = 3;

  public static final int MOST_PAIRS = 200;
  public static final GateThresholds USUAL = new GateThresholds(10, 8);

  public GateThresholds {
    if (!(thresholdPercent > 0) || pairs < FEWEST_PAIRS || pairs > MOST_PAIRS) {
      throw new IllegalArgumentException("the threshold or the number of pairs is out of range");
    }
  }
}
