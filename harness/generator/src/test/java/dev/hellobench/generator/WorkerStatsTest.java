package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkerStatsTest {
  private static final long MILLI = 1_000_000;

  /** The rate of a load of one second, whose responses come at those times. */
  private static double rate(IntStream millis) {
    WorkerStats stats = new WorkerStats(new Timeline(1, any -> {}), 1000 * MILLI);
    millis.forEach(time -> stats.succeeded(MILLI, time * MILLI));
    return stats.totals().okRps;
  }

  @Test
  void aWaveOfResponsesJustAfterTheEndIsNotLost() {
    // 10 clients that each wait 101 ms.
    assertThat(rate(IntStream.range(10, 110).map(response -> response / 10 * 101)))
        .isCloseTo(10 / 0.101, within(0.01));
  }

  @Test
  void aQueueThatEmptiesAfterTheEndDoesNotRaiseTheRate() {
    assertThat(rate(IntStream.rangeClosed(1, 90).map(response -> response * 20)))
        .isCloseTo(50, within(0.01));
  }

  @Test
  void oneLateResponseDoesNotLowerIt() {
    assertThat(rate(IntStream.concat(IntStream.range(0, 1000), IntStream.of(1900))))
        .isEqualTo(1000);
  }
}
