package dev.hellobench.gate.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.TakenTurn;
import dev.hellobench.stats.Sides;
import java.time.Duration;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TypicalCostTest {
  private static final Duration FINE_CLOCK = Duration.ofNanos(1000);

  /** Turns of 25 ms with 1,000 requests, which cost so many µs each. */
  private static List<TakenTurn> turns(int count, IntToDoubleFunction micros) {
    return IntStream.range(0, count)
        .mapToObj(
            turn ->
                new TakenTurn(
                    1000,
                    Duration.ofMillis(25),
                    Duration.ofNanos(Math.round(1e6 * micros.applyAsDouble(turn)))))
        .toList();
  }

  @Test
  void itKeepsASlowdownAndLeavesOutDisturbedTurnsAndDrift() {
    IntToDoubleFunction drift = turn -> 10 + turn / 10.0;
    Sides<List<TakenTurn>> turns =
        new Sides<>(
            turns(40, drift),
            turns(40, turn -> drift.applyAsDouble(turn) * (turn % 9 == 0 ? 2 : 1.03)));

    Sides<Double> cpu = TypicalCost.of(turns, FINE_CLOCK).orElseThrow().cpuMicrosPerRequest();

    assertThat(cpu.baseline()).isCloseTo(11.95, within(1e-6));
    assertThat(cpu.candidate() / cpu.baseline()).isCloseTo(1.03, within(1e-6));
  }

  @Test
  void itNeedsManyTurnsTogetherAndAFineClock() {
    List<TakenTurn> many = turns(40, any -> 10);
    List<TakenTurn> few = turns(18, any -> 10);

    assertThat(TypicalCost.of(new Sides<>(few, few), FINE_CLOCK)).isEmpty();
    assertThat(TypicalCost.of(new Sides<>(many, turns(1, any -> 400)), FINE_CLOCK)).isEmpty();
    assertThat(TypicalCost.of(new Sides<>(many, many), Duration.ofMillis(16))).isEmpty();
  }
}
