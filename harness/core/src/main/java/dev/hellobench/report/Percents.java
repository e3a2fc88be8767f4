package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.stats.Bounds;
import dev.hellobench.text.Numbers;
import java.util.Locale;

/** Writes changes. */
public final class Percents {
  private Percents() {}

  /** For example: +3.1%. */
  public static String signed(double percent) {
    return String.format(Locale.ROOT, Math.abs(percent) < 99.95 ? "%+.1f%%" : "%+,.0f%%", percent);
  }

  public static String between(Bounds bounds) {
    return tr("{0} to {1}", signed(bounds.low()), signed(bounds.high()));
  }

  public static String plain(double percent) {
    return Numbers.forPeople(percent) + "%";
  }
}
