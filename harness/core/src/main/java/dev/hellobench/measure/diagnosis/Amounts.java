package dev.hellobench.measure.diagnosis;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes the numbers of a warning or a bottleneck, the same in every locale. */
public final class Amounts {
  private Amounts() {}

  /** Three digits, or the whole number if it has more. */
  public static String of(double value) {
    return value >= 100
        ? Long.toString(Math.round(value))
        : new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  /** Up to seven digits. */
  public static String precise(double value) {
    return new BigDecimal(value, MathContext.DECIMAL32).stripTrailingZeros().toPlainString();
  }

  static String percent(double share) {
    return Long.toString(Math.round(100 * share));
  }
}
