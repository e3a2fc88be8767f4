package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DifferencesTest {
  private static final int RUNS = 1000;

  /** Fresh JVMs differ by 10%, so two runs of one jar by 14%. */
  private static double shareToldApart(int rounds, double trueRatio) {
    Random random = new Random(rounds);
    Function<Double, List<Double>> server =
        rate ->
            Stream.generate(() -> rate * Math.exp(0.1 * random.nextGaussian()))
                .limit(rounds)
                .toList();
    int apart = 0;
    for (int run = 0; run < RUNS; run++) {
      List<Double> first = server.apply(trueRatio);
      List<Double> second = server.apply(1.0);
      if (Ranking.isClearlyHigher(first, second) || Ranking.isClearlyHigher(second, first)) {
        apart++;
      }
    }
    return (double) apart / RUNS;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 10, 30})
  void twoCopiesOfOneServerAreToldApartInAboutOnePercentOfRunsAtMost(int rounds) {
    assertThat(shareToldApart(rounds, 1)).isLessThan(0.018);
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "3, 1.7", "6, 1.4", "10, 1.25", "30, 1.13"})
  void moreRoundsFindSmallerDifferences(int rounds, double trueRatio) {
    assertThat(shareToldApart(rounds, trueRatio)).isGreaterThan(0.9);
  }

  @Test
  void roundsWithTheSameValueAreNoObstacle() {
    assertThat(
            Ranking.isClearlyHigher(Collections.nCopies(10, 49.0), Collections.nCopies(10, 48.0)))
        .isTrue();
    assertThat(Ranking.isClearlyHigher(List.of(48.0, 48.0), List.of(48.0, 48.0))).isFalse();
  }
}
