package dev.hellobench.proofs;

import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Ratios;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A measured value with its 95% interval. */
record Estimate(double value, Interval interval) {
  private static final double RISK_AT_EACH_END = 0.025;

  /** Empty for fewer than two values. */
  static Optional<Estimate> ofRatios(List<Double> ratios) {
    return Optional.of(ratios)
        .filter(all -> all.size() >= 2)
        .map(all -> Ratios.of(all, 0))
        .map(
            all ->
                new Estimate(
                    all.geometricMean(), all.interval(RISK_AT_EACH_END, RISK_AT_EACH_END)));
  }

  /** Empty for fewer than two values. */
  static Optional<Estimate> ofMean(List<Double> values) {
    return Optional.of(values)
        .filter(all -> all.size() >= 2)
        .map(
            all ->
                new Estimate(
                    all.stream().mapToDouble(value -> value).average().orElseThrow(),
                    Interval.ofMean(all)));
  }

  /** Met if the whole interval is between the bounds, and missed if none of it is. */
  String verdict(double least, double most) {
    if (interval.low() >= least && interval.high() <= most) {
      return "met";
    }
    return interval.low() > most || interval.high() < least ? "**missed**" : "undecided";
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.2f (%.2f to %.2f)", value, interval.low(), interval.high());
  }
}
