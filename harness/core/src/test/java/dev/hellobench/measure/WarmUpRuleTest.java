package dev.hellobench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.diagnosis.WarmUp;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WarmUpRuleTest {
  private static final WarmUpRule SECONDS = new WarmUpRule(Duration.ofSeconds(1));
  private static final WarmUpRule QUARTERS = new WarmUpRule(Duration.ofMillis(250));

  private static List<WarmUp.Slice> slices(double rate, Integer... compilingMillis) {
    return Stream.of(compilingMillis)
        .map(
            millis ->
                new WarmUp.Slice(
                    Optional.of(rate), Optional.ofNullable(millis).map(Duration::ofMillis)))
        .toList();
  }

  @Test
  void oneQuietSliceOfASecondIsEnoughUnlessItIsTheFirst() {
    assertThat(SECONDS.isSettled(slices(50_000, 900, 50))).isTrue();
    assertThat(SECONDS.isSettled(slices(50_000, 0))).isFalse();
    assertThat(SECONDS.isSettled(slices(50_000, 0, 0, 60))).isFalse();
  }

  @Test
  void besideOtherLoadsTheCompilerMayTakeLonger() {
    assertThat(SECONDS.isSettledBesideOthers(slices(2000, 900, 200, 100))).isTrue();
    assertThat(SECONDS.isSettledBesideOthers(slices(2000, 900, 200, 110))).isFalse();
  }

  @Test
  void shortSlicesNeedAQuietSecond() {
    assertThat(QUARTERS.isSettled(slices(50_000, 900, 20, 10, 10, 10))).isTrue();
    assertThat(QUARTERS.isSettled(slices(50_000, 900, 0, 0, 0))).isFalse();
    assertThat(QUARTERS.isSettled(slices(50_000, 900, 20, 20, 10, 10))).isFalse();
  }

  @Test
  void aLowRateNeedsTwiceAsLong() {
    assertThat(QUARTERS.isSettled(slices(2000, 0, 0, 0, 0, 0, 0, 0))).isFalse();
    assertThat(QUARTERS.isSettled(slices(2000, 0, 0, 0, 0, 0, 0, 0, 0))).isTrue();
  }

  @Test
  void aRateThatStillClimbsIsNotSettledHoweverQuietTheCompiler() {
    Function<List<Double>, Boolean> settles =
        rates ->
            SECONDS.isSettled(rates.stream().flatMap(rate -> slices(rate, 0).stream()).toList());

    assertThat(settles.apply(List.of(100.0, 120.0))).isFalse();
    assertThat(settles.apply(List.of(100.0, 120.0, 125.0))).isTrue();
    assertThat(settles.apply(List.of(120.0, 80.0, 121.0))).as("recovering from noise").isTrue();
  }

  @Test
  void aCompilerThatCannotBeSeenIsNotTakenToBeQuiet() {
    assertThat(SECONDS.isSettled(slices(100, null, null, null))).isFalse();
  }
}
