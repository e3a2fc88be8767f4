package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
  private static final int RUNS = 1000;

  private final Random random = new Random(4);

  private List<Double> rounds(int count, double around, double noise) {
    return DoubleStream.generate(() -> around * Math.exp(noise * random.nextGaussian()))
        .limit(count)
        .boxed()
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"2, 0.05, 0.05", "3, 0.14, 0.14", "3, 0.01, 0.14", "5, 0.08, 0.02", "10, 0.14, 0.14"})
  void theTrueRatioIsInsideInAbout95PercentOfRuns(int count, double noise, double otherNoise) {
    long inside =
        Stream.generate(
                () ->
                    Interval.ofRatio(rounds(count, 300, noise), rounds(count, 100, otherNoise), 0))
            .limit(RUNS)
            .filter(interval -> interval.low() <= 3 && 3 <= interval.high())
            .count();

    assertThat(inside).isBetween(925L, 990L);
  }

  @Test
  void aMeanHasStudentsInterval() {
    Interval interval = Interval.ofMean(List.of(9.0, 10.0, 11.0));

    assertThat(interval.low()).isCloseTo(10 - 4.303 / Math.sqrt(3), within(0.001));
    assertThat(interval.high()).isCloseTo(10 + 4.303 / Math.sqrt(3), within(0.001));
  }

  @Test
  void twoEventsAgainstOneProveNothingHoweverOftenTheyRecur() {
    Interval interval = Interval.ofRatio(List.of(2.0, 2.0, 2.0), List.of(1.0, 1.0, 1.0), 1);

    assertThat(interval.low()).isCloseTo(0.5, within(1e-9));
    assertThat(interval.high()).isInfinite();
  }

  @Test
  void nothingAgainstNothingCouldBeAnything() {
    assertThat(Interval.ofRatio(List.of(0.0, 0.0), List.of(0.0, 0.0), 0))
        .isEqualTo(new Interval(0, Double.POSITIVE_INFINITY));
  }
}
