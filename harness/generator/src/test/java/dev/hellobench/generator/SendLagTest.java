package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SendLagTest {
  private final SendLag sendLag = new SendLag();

  @Test
  void requestsDueWhileTheGeneratorStallsHaveLag() {
    assertThat(sendLag.of(100, 90, 600)).isEqualTo(500);
    assertThat(sendLag.of(200, 601, 601)).isEqualTo(400);
    assertThat(sendLag.of(599, 602, 602)).isEqualTo(1);
    assertThat(sendLag.of(700, 603, 700)).isZero();
  }

  @Test
  void waitingForAStalledServerIsNotLag() {
    assertThat(sendLag.of(100, 600, 600)).isZero();
    assertThat(sendLag.of(200, 601, 601)).isZero();
  }
}
