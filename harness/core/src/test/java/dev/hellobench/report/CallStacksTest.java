package dev.hellobench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CallStacksTest {
  @Test
  void theTopMethodsAreThoseThatRanThemselvesAndRecursionCountsOnce() {
    Map<String, Long> profile =
        Map.of("run;parse;parse", 20L, "run;parse;read", 40L, "run;read", 30L, "run", 10L);

    assertThat(new CallStacks(profile).topMethods(2))
        .containsExactly(
            new CallStacks.Method("read", 70, 70), new CallStacks.Method("parse", 20, 60));
  }
}
