package dev.hellobench.stats;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ranks rows so that two which the data cannot tell apart always share a rank. A new rank begins
 * only where every row above is clearly better than every row below.
 */
public final class Ranking {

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
          && Differences.isClearlyHigher(
              scores, other.scores.stream().map(score -> score * doubt).toList());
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
}
