package dev.hellobench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.stats.Side;
import dev.hellobench.suite.Catalogue;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlicingTest {
  private static Slicing of(int seconds, String scenario) {
    return Slicing.of(Duration.ofSeconds(seconds), Catalogue.scenarios().get(scenario));
  }

  @Test
  void aScenarioThatWaitsGetsLongerSlices() {
    assertThat(of(4, "hello")).isEqualTo(new Slicing(16, Duration.ofMillis(250)));
    assertThat(of(4, "sleep")).isEqualTo(new Slicing(4, Duration.ofSeconds(1)));
    assertThat(of(1, "sleep")).isEqualTo(new Slicing(2, Duration.ofMillis(500)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4, 7})
  void neitherSideHasMoreTurnsOrEarlierOnes(int seconds) {
    Slicing slicing = of(seconds, "sleep");
    List<Side> order = slicing.order(Side.CANDIDATE);

    assertThat(order).startsWith(Side.CANDIDATE).hasSize(2 * slicing.count());
    assertThat(Collections.frequency(order, Side.BASELINE)).isEqualTo(slicing.count());
    assertThat(
            IntStream.range(0, order.size())
                .map(turn -> order.get(turn) == Side.BASELINE ? turn : -turn)
                .sum())
        .isZero();
  }
}
