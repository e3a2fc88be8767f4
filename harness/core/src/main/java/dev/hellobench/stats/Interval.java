package dev.hellobench.stats;

import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/** Where a true value lies, with 95% confidence. The high end may be infinite. */
public record Interval(double low, double high) {
  private static final double UPPER_QUANTILE = 0.975;

  /** Student's interval for the mean of two or more values, none of them negative. */
  public static Interval ofMean(List<Double> values) {
    Interval ends = ofSignedMean(values);
    return new Interval(Math.max(0, ends.low), ends.high);
  }

  /** The same for values that may be negative, such as differences. */
  public static Interval ofSignedMean(List<Double> values) {
    double[] sample = values.stream().mapToDouble(Double::doubleValue).toArray();
    double mean = StatUtils.mean(sample);
    double margin = quantile(sample.length - 1) * Math.sqrt(squaredError(sample));
    return new Interval(mean - margin, mean + margin);
  }

  /**
   * Welch's interval for the ratio of two samples of two or more values each. It is taken on their
   * logarithms, as noise slows a server by a share and not by an amount.
   *
   * @param step by how much each value may be off, as a count of events is by one
   */
  public static Interval ofRatio(List<Double> above, List<Double> below, double step) {
    return new Interval(
        leastRatio(shifted(above, -step), shifted(below, step)),
        1 / leastRatio(shifted(below, -step), shifted(above, step)));
  }

  /** Widened so far that it holds this value too. */
  public Interval including(double value) {
    return new Interval(Math.min(low, value), Math.max(high, value));
  }

  /** With each end moved outwards by this factor. */
  public Interval widened(double factor) {
    return new Interval(low / factor, high * factor);
  }

  private static double leastRatio(double[] above, double[] below) {
    if (StatUtils.min(above) == 0) {
      return 0;
    }
    if (StatUtils.min(below) == 0) {
      return StatUtils.min(above) / StatUtils.max(below); // Zero has no logarithm.
    }
    double[] logsAbove = DoubleStream.of(above).map(Math::log).toArray();
    double[] logsBelow = DoubleStream.of(below).map(Math::log).toArray();
    return Math.exp(
        StatUtils.mean(logsAbove) - StatUtils.mean(logsBelow) - margin(logsAbove, logsBelow));
  }

  private static double margin(double[] first, double[] second) {
    double one = squaredError(first);
    double other = squaredError(second);
    if (one + other == 0) {
      return 0;
    }
    double freedom =
        Math.pow(one + other, 2)
            / (one * one / (first.length - 1) + other * other / (second.length - 1));
    return quantile(freedom) * Math.sqrt(one + other);
  }

  private static double squaredError(double[] sample) {
    return StatUtils.variance(sample) / sample.length;
  }

  private static double quantile(double degreesOfFreedom) {
    return new TDistribution(degreesOfFreedom).inverseCumulativeProbability(UPPER_QUANTILE);
  }

  private static double[] shifted(List<Double> values, double by) {
    return values.stream().mapToDouble(value -> Math.max(0, value + by)).toArray();
  }
}
