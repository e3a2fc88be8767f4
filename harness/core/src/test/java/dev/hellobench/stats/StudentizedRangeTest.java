package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudentizedRangeTest {
  @ParameterizedTest
  @CsvSource({
    "3, 10, 3.877",
    "7, 24, 4.541",
    "9, 8, 5.767",
    "2, 1, 17.97",
    "10, 1, 49.07",
    "2, 2, 6.085",
    "20, 120, 5.126",
    "100, 100000, 6.085"
  })
  void quantilesAgreeWithThePublishedTables(int means, int freedom, double published) {
    assertThat(StudentizedRange.quantile(means, freedom))
        .isCloseTo(published, withinPercentage(0.1));
  }
}
