package dev.hellobench.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.proofs.SoakResult.Sample;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SoakResultTest {
  private static final IntFunction<Sample> STEADY = at -> new Sample(at, 20, 30, 4000);

  private static SoakResult soak(IntFunction<Sample> sample, long answered, long failed) {
    return new SoakResult(
        "netty", 17, IntStream.range(0, 20).mapToObj(sample).toList(), answered, failed);
  }

  private static List<String> faultsOf(IntFunction<Sample> sample) {
    return soak(sample, 1000, 0).faults();
  }

  @Test
  void eachLeakFailsByItsName() {
    assertThat(faultsOf(at -> new Sample(at, 20 + at, 30, 4000))).containsExactly("threads grew");
    assertThat(faultsOf(at -> new Sample(at, 20, 30 + at, 4000)))
        .containsExactly("descriptors grew");
    assertThat(faultsOf(at -> new Sample(at, 20, 30, 4000 + 20L * at)))
        .containsExactly("live heap grew");
  }

  @Test
  void growthUpToTheAllowanceIsFlatAndOneMoreIsNot() {
    assertThat(faultsOf(at -> at < 15 ? STEADY.apply(at) : new Sample(at, 22, 34, 4128))).isEmpty();
    assertThat(faultsOf(at -> at < 15 ? STEADY.apply(at) : new Sample(at, 23, 35, 4129)))
        .hasSize(3);
  }

  @Test
  void neitherTheWarmUpNorOneBusyMomentIsALeak() {
    assertThat(faultsOf(at -> at < 5 ? new Sample(at, 1, 1, 1) : STEADY.apply(at))).isEmpty();
    assertThat(faultsOf(at -> at == 19 ? new Sample(at, 99, 99, 9999) : STEADY.apply(at)))
        .isEmpty();
  }

  @Test
  void aFlatServerFailsIfOneRequestFailedOrNoneWasAnswered() {
    assertThat(soak(STEADY, 1000, 1).faults()).containsExactly("requests failed");
    assertThat(soak(STEADY, 0, 0).faults()).containsExactly("nothing was answered");
  }

  @Test
  void theTableShowsTheFiguresThatWereJudged() {
    assertThat(SoakReport.row(soak(at -> new Sample(at, 20 + at, 30, 4000), 1000, 0)))
        .isEqualTo(
            "| `netty` | 17 | 1000 | 0 | 27 to 37 | 30 to 30 | 4000 to 4000 | threads grew |");
  }
}
