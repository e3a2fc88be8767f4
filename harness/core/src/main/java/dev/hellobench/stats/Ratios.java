package dev.hellobench.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * Independent ratios, summed up on their logarithms, as noise slows a server by a share and not by
 * an amount.
 *
 * @param mean of the logarithms
 * @param deviation their standard deviation
 */
public record Ratios(int count, double mean, double deviation) {
  private record Tail(int freedom, double risk) {}

  // Each is found by a search, and a gate asks for the same few again and again.
  private static final Map<Tail, Double> QUANTILES = new ConcurrentHashMap<>();

  /** Of one or more positive ratios. A few may agree by chance, so their noise has a floor. */
  public static Ratios of(List<Double> ratios, double leastDeviation) {
    double[] logs = ratios.stream().mapToDouble(Math::log).toArray();
    return new Ratios(
        logs.length,
        StatUtils.mean(logs),
        Math.max(leastDeviation, Math.sqrt(StatUtils.variance(logs))));
  }

  public double geometricMean() {
    return Math.exp(mean);
  }

  /** Student's interval, for two or more ratios. Each end is wrong with the risk given for it. */
  public Interval interval(double riskOfLow, double riskOfHigh) {
    return new Interval(Math.exp(mean - margin(riskOfLow)), Math.exp(mean + margin(riskOfHigh)));
  }

  /** As if so many had come out with the same mean and noise. */
  public Ratios times(int other) {
    return new Ratios(other, mean, deviation);
  }

  private double margin(double risk) {
    double quantile =
        QUANTILES.computeIfAbsent(
            new Tail(count - 1, risk),
            tail ->
                new TDistribution(tail.freedom()).inverseCumulativeProbability(1 - tail.risk()));
    return quantile * deviation / Math.sqrt(count);
  }
}
