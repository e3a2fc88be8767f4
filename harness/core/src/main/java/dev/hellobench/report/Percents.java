package dev.hellobench.report;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.analysis.Bounds;
import java.util.Locale;

/** Writes changes. */
final class Percents {
  private Percents() {}

  /** For example: +3.1%. */
  static String signed(double percent) {
    return String.format(Locale.ROOT, Math.abs(percent) < 99.95 ? "%+.1f%%" : "%+,.0f%%", percent);
  }

  static String between(Bounds bounds) {
    return tr("{0} to {1}", signed(bounds.low()), signed(bounds.high()));
  }

  static String plain(double percent) {
    return Numbers.forPeople(percent) + "%";
  }
}
