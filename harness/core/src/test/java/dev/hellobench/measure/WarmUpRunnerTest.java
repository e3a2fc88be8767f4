package dev.hellobench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.diagnosis.WarmUp;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WarmUpRunnerTest {
  private static boolean isSettled(Integer... compilingMillis) {
    return WarmUpRunner.isSettled(
        Stream.of(compilingMillis)
            .map(
                millis ->
                    new WarmUp.Slice(
                        Optional.empty(), Optional.ofNullable(millis).map(Duration::ofMillis)))
            .toList());
  }

  @Test
  void aServerIsWarmAfterTwoQuietSlicesInARow() {
    assertThat(isSettled(900, 60, 40)).isTrue();
    assertThat(isSettled(0)).isFalse();
    assertThat(isSettled(0, 900, 0)).isFalse();
    assertThat(isSettled(900, 60, 50)).isFalse();
  }

  @Test
  void aRateThatStillClimbsIsNotSettledHoweverQuietTheCompiler() {
    Function<List<Double>, Boolean> settles =
        rates ->
            WarmUpRunner.isSettled(
                rates.stream()
                    .map(rate -> new WarmUp.Slice(Optional.of(rate), Optional.of(Duration.ZERO)))
                    .toList());

    assertThat(settles.apply(List.of(100.0, 120.0))).isFalse();
    assertThat(settles.apply(List.of(100.0, 120.0, 125.0))).isTrue();
    assertThat(settles.apply(List.of(120.0, 80.0, 121.0))).as("recovering from noise").isTrue();
  }

  @Test
  void aCompilerThatCannotBeSeenIsNotTakenToBeQuiet() {
    assertThat(isSettled(null, null, null)).isFalse();
  }
}
