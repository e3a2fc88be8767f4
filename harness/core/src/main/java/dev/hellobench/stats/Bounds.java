package dev.hellobench.stats;

/** The interval of a change, in percent. */
public record Bounds(double low, double high) {
  /** Between two ratios, in either order. */
  public static Bounds between(double one, double other) {
    return new Bounds(percent(Math.min(one, other)), percent(Math.max(one, other)));
  }

  public static double percent(double ratio) {
    return 100 * (ratio - 1);
  }

  public boolean excludeZero() {
    return low > 0 || high < 0;
  }
}
