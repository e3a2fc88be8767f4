package dev.hellobench.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
  private static final String TABLE =
      """
      Connections kept alive (2 rounds)
       #  server             ok/s            spread  p99 ms    limiter
      =1  nio-reactor   >=142,659  131,572 to 153,746  0.665  load tool
       2  netty*          103,004   90,586 to 115,422  0.854  server CPU
      """;

  @ParameterizedTest
  @CsvSource({"659,658", "0.854,0.85", ">=,''", "=1,1", "netty,vertx", "netty*,netty"})
  void aChangedFigureMarkOrNameIsNoticed(String before, String after) {
    assertThat(Figures.rows(TABLE.replace(before, after))).isNotEqualTo(Figures.rows(TABLE));
  }

  @Test
  void otherWordsAndWidthsAreNotNoticed() {
    String reworded = TABLE.replace("limiter", "bottleneck").replace("load tool", "   the tool");
    assertThat(Figures.rows(reworded)).hasSize(2).isEqualTo(Figures.rows(TABLE));
  }
}
