package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatenessTest {
  private final Lateness lateness = new Lateness();

  @Test
  void allThatCameDueInAStallOfTheGeneratorIsLate() {
    assertThat(lateness.of(100, 90, 600)).isEqualTo(500);
    assertThat(lateness.of(200, 601, 601)).isEqualTo(400);
    assertThat(lateness.of(599, 602, 602)).isEqualTo(1);
    assertThat(lateness.of(700, 603, 700)).isZero();
  }

  @Test
  void waitingForAStalledServerIsNot() {
    assertThat(lateness.of(100, 600, 600)).isZero();
    assertThat(lateness.of(200, 601, 601)).isZero();
  }
}
