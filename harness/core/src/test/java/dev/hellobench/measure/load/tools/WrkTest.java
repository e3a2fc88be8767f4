package dev.hellobench.measure.load.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.suite.Catalogue;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrkTest {
  private static final String REPORT =
      """
      Running 10s test @ http://127.0.0.1:8801/hello
        1 threads and 40 connections
        Thread Stats   Avg      Stdev     Max   +/- Stdev
          Latency     2.10ms    1.30ms   1.25s    83.92%
          Req/Sec     1.01k    44.30     1.10k    76.67%
        Latency Distribution
           50%  450.00us
           75%    0.90ms
           90%    4.19ms
           99%   41.75ms
        10000 requests in 10.00s, 1.11MB read
      Requests/sec:   1000.00
      Transfer/sec:    113.23KB
      """;

  private final Wrk wrk = new Wrk();

  static Load load(String scenario, int connections, int cores) {
    return new Load(
        URI.create("http://127.0.0.1:1"),
        Catalogue.scenarios().get(scenario),
        connections,
        Duration.ofSeconds(5),
        Duration.ofSeconds(10),
        cores,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  @Test
  void everyUnitOfTimeBecomesMilliseconds() throws Exception {
    LoadResult result = wrk.parse(REPORT);
    assertThat(result.latency())
        .isEqualTo(
            new Latency(
                Optional.of(2.1),
                Optional.of(0.45),
                Optional.of(4.19),
                Optional.of(41.75),
                Optional.of(1250.0)));
    assertThat(result.okRps()).isEqualTo(1000);
    assertThat(result.errorPercent()).contains(0.0);
  }

  @Test
  void badStatusesLowerTheRateAndSocketErrorsDoNot() throws Exception {
    LoadResult result =
        wrk.parse(
            REPORT.replace(
                "Requests/sec",
                "  Socket errors: connect 1, read 9997, write 2, timeout 500\n"
                    + "  Non-2xx or 3xx responses: 2500\n"
                    + "Requests/sec"));
    assertThat(result.reportedRps()).isEqualTo(1000);
    assertThat(result.okRps()).isEqualTo(750);
    assertThat(result.failed()).isEqualTo(13_000);
    assertThat(result.errorPercent()).contains(65.0);
  }

  @Test
  void aLatencyOfZeroIsMissing() throws Exception {
    assertThat(wrk.parse(REPORT.replace("41.75ms", "0.00us")).latency().p99Millis()).isEmpty();
  }

  @Test
  void aReportWithoutItsTotalsIsRefused() {
    assertThatThrownBy(() -> wrk.parse(REPORT.substring(0, REPORT.indexOf("Requests/sec"))))
        .isInstanceOf(UnreadableOutputException.class)
        .hasMessageContaining("Requests/sec");
  }

  @ParameterizedTest
  @CsvSource({"40,4,-t4", "30,4,-t3", "7,4,-t1", "2,8,-t2"})
  void theThreadsDivideTheConnectionsEvenly(int connections, int cores, String threads) {
    assertThat(wrk.arguments(load("hello", connections, cores), "wrk"))
        .contains(threads, "-c" + connections);
  }

  @Test
  void onlyHelloCloseAsksForAClose() {
    assertThat(wrk.arguments(load("hello-close", 4, 1), "wrk"))
        .containsSequence("-H", "Connection: close");
    assertThat(wrk.arguments(load("hello", 4, 1), "wrk")).doesNotContain("-H");
  }
}
