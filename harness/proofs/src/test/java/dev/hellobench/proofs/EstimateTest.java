package dev.hellobench.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.stats.Interval;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
  @ParameterizedTest
  @CsvSource({
    "0.98, 1.02, met",
    "0.96, 1.02, undecided",
    "1.02, 1.04, undecided",
    "1.04, 1.06, **missed**",
    "0.90, 0.96, **missed**"
  })
  void theWholeIntervalDecides(double low, double high, String verdict) {
    assertThat(new Estimate((low + high) / 2, new Interval(low, high)).verdict(0.97, 1.03))
        .isEqualTo(verdict);
  }
}
