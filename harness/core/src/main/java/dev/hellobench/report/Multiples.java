package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.stats.Multiple;
import java.util.Locale;
import java.util.Optional;

/** Writes how many times one figure is another. */
public final class Multiples {
  private Multiples() {}

  /** Three digits, so that a column lines up: 1.00, 1.48, 40.2, 1,310. */
  public static String number(double value) {
    return String.format(
        Locale.ROOT, value < 9.995 ? "%.2f" : value < 99.95 ? "%.1f" : "%,.0f", value);
  }

  /** For example: 1.31 to 1.67. Empty without an interval, or if that has no end. */
  public static Optional<String> interval(Multiple multiple) {
    return multiple
        .interval()
        .filter(ends -> ends.low() < ends.high() && Double.isFinite(ends.high()))
        .map(ends -> tr("{0} to {1}", number(ends.low()), number(ends.high())));
  }

  /** The text, followed by the interval in brackets if there is one. */
  public static String withInterval(String text, Multiple multiple) {
    return interval(multiple).map(ends -> tr("{0} ({1})", text, ends)).orElse(text);
  }

  /** For example: 1.48 (1.31 to 1.67). */
  public static String cell(Multiple multiple) {
    return withInterval(number(multiple.value()), multiple);
  }
}
