package dev.hellobench.stats;

import java.util.List;
import java.util.Optional;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/**
 * The uncertainty of the rounds' median.
 *
 * @param isInterval it holds the true median with at least 95% confidence, whatever the
 *     distribution. That takes six values; of fewer, this is just their range
 */
public record Spread(double low, double high, boolean isInterval) {
  private static final double RISK_ON_EACH_SIDE = 0.025;

  /** Empty for a single value, which says nothing of the spread. */
  public static Optional<Spread> of(List<Double> values) {
    if (values.size() < 2) {
      return Optional.empty();
    }
    List<Double> sorted = values.stream().sorted().toList();
    // Each value has a 50% chance of being below the true median.
    BinomialDistribution below = new BinomialDistribution(sorted.size(), 0.5);
    int leftOut = below.inverseCumulativeProbability(RISK_ON_EACH_SIDE) - 1;
    int index = Math.max(0, leftOut);
    return Optional.of(
        new Spread(sorted.get(index), sorted.get(sorted.size() - 1 - index), leftOut >= 0));
  }
}
