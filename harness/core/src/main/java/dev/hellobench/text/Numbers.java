package dev.hellobench.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers the same way in every locale. */
public final class Numbers {
  private Numbers() {}

  /** Three digits, or the whole number if it has more: 0.0123, 7.25, 48.9, 126,043. */
  public static String forPeople(double value) {
    if (value >= 100) {
      return String.format(Locale.ROOT, "%,.0f", value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(3));
    if (rounded.scale() > 3) {
      return value < 0.001 ? "<0.001" : plain(rounded.setScale(3, RoundingMode.HALF_UP));
    }
    return plain(rounded);
  }

  /**
   * Seven digits at most, which drops the noise of floating point and nothing that was measured.
   */
  public static BigDecimal forScripts(double value) {
    return new BigDecimal(value, new MathContext(7)).stripTrailingZeros();
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  /** For a warning or a bottleneck: three digits, or the whole number without separators. */
  public static String brief(double value) {
    return value >= 100
        ? Long.toString(Math.round(value))
        : plain(new BigDecimal(value, new MathContext(3)));
  }

  /** Up to seven digits. */
  public static String precise(double value) {
    return plain(new BigDecimal(value, MathContext.DECIMAL32));
  }

  public static String percent(double share) {
    return Long.toString(Math.round(100 * share));
  }
}
