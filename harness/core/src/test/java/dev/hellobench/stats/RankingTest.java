package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RankingTest {
  private static Ranking.Entry exact(String server, double score) {
    return new Ranking.Entry(server, List.of(score), false, 0);
  }

  @Test
  void aTieSharesARankAndTheNextRankSkipsAPlace() {
    assertThat(
            Ranking.of(
                List.of(exact("slow", 10), exact("a", 100), exact("b", 90), exact("slowest", 1))))
        .isEqualTo(Map.of("a", 1, "b", 1, "slow", 3, "slowest", 4));
  }

  @Test
  void nothingIsKnownToBeatALowerBound() {
    assertThat(
            Ranking.of(
                List.of(
                    exact("fast", 100),
                    new Ranking.Entry("held back", List.of(10.0), true, 0),
                    exact("slow", 1))))
        .isEqualTo(Map.of("fast", 1, "held back", 1, "slow", 3));
  }

  @Test
  void aBetterRankAlwaysMeansAClearDifference() {
    Random random = new Random(3);
    int comparisons = 0;
    for (int run = 0; run < 300; run++) {
      List<Ranking.Entry> entries = new ArrayList<>();
      for (int server = 0; server < 9; server++) {
        double rate = Math.exp(4 * random.nextDouble());
        List<Double> rounds =
            random.doubles(1 + random.nextInt(6), rate, 1.3 * rate).boxed().toList();
        entries.add(new Ranking.Entry("s" + server, rounds, false, 0));
      }
      Map<String, Integer> ranks = Ranking.of(entries);
      for (Ranking.Entry better : entries) {
        for (Ranking.Entry worse : entries) {
          if (ranks.get(better.server()) < ranks.get(worse.server())) {
            comparisons++;
            assertThat(Ranking.isClearlyHigher(better.scores(), worse.scores())).isTrue();
          }
        }
      }
    }
    assertThat(comparisons).isGreaterThan(3000);
  }
}
