package dev.hellobench.model;

/**
 * What the user asks of the gate's verdict.
 *
 * @param thresholdPercent the slowdown that a pass must rule out
 * @param pairs the most for one match
 */
public record GateRule(double thresholdPercent, int pairs) {
  /** Two pairs would say next to nothing of the noise. */
  public static final int FEWEST_PAIRS = 3;

  public static final int MOST_PAIRS = 200;
  public static final GateRule USUAL = new GateRule(10, 8);

  public GateRule {
    if (!(thresholdPercent > 0) || pairs < FEWEST_PAIRS || pairs > MOST_PAIRS) {
      throw new IllegalArgumentException("the threshold or the number of pairs is out of range");
    }
  }
}
