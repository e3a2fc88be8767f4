package dev.hellobench.stats;

import java.util.Collections;
import java.util.List;
import org.hipparchus.stat.inference.MannWhitneyUTest;

/** Tells a difference between two servers from the noise between fresh JVMs. */
public final class Differences {
  // Stricter than the usual 5%, since a table of nine servers holds 36 comparisons.
  private static final double SIGNIFICANCE = 0.01;

  // Three times the 14% by which two runs of one jar have been seen to differ on a noisy machine.
  private static final double GAP_FOR_ONE_ROUND = 0.5;

  private Differences() {}

  /** Whether the first values, all of them positive, are clearly higher than the second. */
  public static boolean isClearlyHigher(List<Double> higher, List<Double> lower) {
    return isFarAbove(higher, lower)
        || (Medians.of(higher).orElseThrow() > Medians.of(lower).orElseThrow()
            && rankTest(higher, lower) < SIGNIFICANCE);
  }

  /** Needed for up to five rounds, at which the rank test cannot reach significance. */
  private static boolean isFarAbove(List<Double> higher, List<Double> lower) {
    double gap = GAP_FOR_ONE_ROUND / Math.min(higher.size(), lower.size());
    return Collections.min(higher) > Collections.max(lower) * (1 + gap);
  }

  private static double rankTest(List<Double> first, List<Double> second) {
    // Not the exact test, which in Hipparchus 4.1 calls two perfectly mixed samples significant.
    // With few rounds the approximation errs on the side of a tie.
    return new MannWhitneyUTest().mannWhitneyUTest(array(first), array(second), /* exact= */ false);
  }

  private static double[] array(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
