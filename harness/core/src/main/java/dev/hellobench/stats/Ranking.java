package dev.hellobench.stats;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.stat.inference.MannWhitneyUTest;

/**
 * Ranks rows so that two which the data cannot tell apart always share a rank. A new rank begins
 * only where every row above is clearly better than every row below.
 */
public final class Ranking {
  // Stricter than the usual 5%, since a table of nine servers holds 36 comparisons.
  private static final double SIGNIFICANCE = 0.01;

  // Three times the 14% by which two runs of one jar have been seen to differ on a noisy machine.
  private static final double GAP_FOR_ONE_ROUND = 0.5;

  /**
   * A row's score in each round; higher is better.
   *
   * @param lowerBound the true scores may be any higher, so no other row is known to be better
   * @param clockError the share of a score by which the instrument may be off
   */
  public record Entry(String server, List<Double> scores, boolean lowerBound, double clockError) {

    private double median() {
      return Medians.of(scores).orElseThrow();
    }

    public boolean beats(Entry other) {
      double doubt = (1 + clockError) * (1 + other.clockError);
      return !other.lowerBound
          && isClearlyHigher(scores, other.scores.stream().map(score -> score * doubt).toList());
    }
  }

  private Ranking() {}

  /** Each server's rank: one more than the number of servers in better ranks. */
  public static Map<String, Integer> of(List<Entry> entries) {
    List<Entry> sorted =
        entries.stream().sorted(Comparator.comparing(Entry::median).reversed()).toList();
    Map<String, Integer> ranks = new HashMap<>();
    int rank = 1;
    int lastTied = 0;
    for (int place = 0; place < sorted.size(); place++) {
      if (place > lastTied) {
        rank = place + 1;
      }
      Entry entry = sorted.get(place);
      ranks.put(entry.server(), rank);
      for (int below = Math.max(place, lastTied) + 1; below < sorted.size(); below++) {
        if (!entry.beats(sorted.get(below))) {
          lastTied = below;
        }
      }
    }
    return ranks;
  }

  /** Whether the first values, all of them positive, are higher by more than the noise of JVMs. */
  static boolean isClearlyHigher(List<Double> higher, List<Double> lower) {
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
