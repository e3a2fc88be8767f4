package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadTest {
  private static final int RUNS = 4000;

  /** Each has the median 1: narrow, skewed, and with a fifth of its rounds far too slow. */
  private static final Map<String, ToDoubleFunction<Random>> NOISE =
      Map.of(
          "normal", random -> 1 + 0.1 * random.nextGaussian(),
          "skewed", random -> Math.exp(random.nextGaussian()),
          "outliers", random -> random.nextDouble() < 0.2 ? 0.1 : 0.85 + 0.4 * random.nextDouble());

  @ParameterizedTest
  @ValueSource(ints = {6, 8, 9, 10, 17, 40})
  void theIntervalHoldsTheTrueMedianIn95PercentOfRunsAndIsNotFarWider(int rounds) {
    NOISE.forEach(
        (name, noise) -> {
          Random random = new Random(rounds);
          long covering =
              Stream.generate(
                      () ->
                          Stream.generate(() -> noise.applyAsDouble(random)).limit(rounds).toList())
                  .limit(RUNS)
                  .map(values -> Spread.of(values).orElseThrow())
                  .filter(spread -> spread.isInterval() && spread.low() <= 1 && 1 <= spread.high())
                  .count();

          // 0.943 is 95% less two standard errors of the simulation.
          assertThat((double) covering / RUNS).as(name).isBetween(0.943, 0.997);
        });
  }

  @Test
  void tenRoundsLeaveOutTheBestAndTheWorst() {
    assertThat(Spread.of(List.of(7.0, 1.0, 9.0, 3.0, 10.0, 2.0, 8.0, 4.0, 6.0, 5.0)))
        .contains(new Spread(2, 9, true));
  }

  @Test
  void fiveRoundsGiveOnlyARangeAndOneGivesNothing() {
    assertThat(Spread.of(List.of(3.0, 1.0, 5.0, 2.0, 4.0))).contains(new Spread(1, 5, false));
    assertThat(Spread.of(List.of(3.0))).isEmpty();
  }
}
