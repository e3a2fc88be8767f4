package dev.hellobench.measure;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class DeferredWorkTest {
  private static final Duration TURN = ofMillis(60);

  private final DeferredWork work = new DeferredWork(2);

  @Test
  void aServerWithNoCpuLeftLosesTheTimeOfWhatItDoesAfterItsTurn() {
    work.pauseAfter(ofMillis(118), TURN, ZERO);
    assertThat(work.timeLost(ofMillis(30))).isEqualTo(ofMillis(15));

    assertThat(work.pauseAfter(ofMillis(88), TURN, ofMillis(15))).isEqualTo(ofMillis(15));
    assertThat(work.timeLost(ofMillis(30))).as("after a shortened turn").isEqualTo(ofMillis(15));
  }

  @Test
  void aServerWithCpuToSpareLosesNothingButStillDelaysTheNextOne() {
    work.pauseAfter(ofMillis(60), TURN, ZERO);
    assertThat(work.timeLost(ofMillis(30))).isZero();
    assertThat(work.pauseAfter(ofMillis(60), TURN, ZERO)).isEqualTo(ofMillis(15));
  }

  @Test
  void aLittleWorkDelaysNobody() {
    work.timeLost(ofMillis(4));
    assertThat(work.pauseAfter(ofMillis(120), TURN, ZERO)).isZero();
  }
}
