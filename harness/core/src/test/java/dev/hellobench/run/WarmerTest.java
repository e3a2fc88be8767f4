package dev.hellobench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.model.WarmUp;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WarmerTest {
  private static boolean isSettled(Integer... compilingMillis) {
    return Warmer.isSettled(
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
  void aCompilerThatCannotBeSeenIsNotTakenToBeQuiet() {
    assertThat(isSettled(null, null, null)).isFalse();
  }
}
