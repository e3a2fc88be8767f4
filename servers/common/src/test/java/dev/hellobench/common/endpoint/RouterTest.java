package dev.hellobench.common.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouterTest {
  private final Router router = new Router(new Endpoints(0), false);

  @ParameterizedTest
  @CsvSource({
    "/sleep,20",
    "/sleep?ms=0,0",
    "/sleep?ms=60000,60000",
    "/sleep?items=3&ms=7,7",
    "/sleep?ms=%35,5",
    "http://h:1/sleep?ms=9,9"
  })
  void sleepLeavesItsWaitToTheServer(String target, long millis) {
    Answer answer = router.answer("GET", target);
    assertThat(answer.status()).isEqualTo(Status.OK);
    assertThat(answer.delay()).hasMillis(millis);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/sleep?ms=60001",
        "/sleep?ms=1.5",
        "/sleep?ms=%zz",
        "/sleep?ms=+5",
        "/cpu?rounds=1000001"
      })
  void aBadParameterIsAnsweredWithItsRange(String target) {
    Answer answer = router.answer("GET", target);
    assertThat(answer.status()).isEqualTo(Status.BAD_REQUEST);
    assertThat(new String(answer.body(), UTF_8)).contains("from 0 to");
  }

  @Test
  void jsonIsSerialisedAnewForEachRequest() {
    assertThat(router.answer("GET", "/json").body())
        .isNotSameAs(router.answer("GET", "/json").body());
  }

  @Test
  void spinningUsesCpuRatherThanWaiting() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadCpuTime();
    new Endpoints(Duration.ofMillis(200).toNanos()).hello();
    assertThat(Duration.ofNanos(threads.getCurrentThreadCpuTime() - before))
        .isGreaterThan(Duration.ofMillis(100));
  }
}
