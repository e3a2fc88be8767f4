package dev.hellobench.measure.load.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SbTest {
  private static final String START =
      "Starting at 01.02.2026 10:00:00\r\n"
          + "[Press C to stop the test]\r\n\r"
          + "1\t(RPS: 0,9)\t\t\t\r"
          + "2\t(RPS: 1,8)\t\t\t\r\n"
          + "---------------Finished!----------------\r\n"
          + "Finished at 01.02.2026 10:00:11 (took 00:00:11.2040000)\r\n";
  private static final String SUMMARY =
      "Status 303:    300\r\n"
          + "Status 200:    600\r\n"
          + "Status 503:    100\r\n\r\n"
          + "RPS: 90,5 (requests/second)\r\n"
          + "Max: 140ms\r\n"
          + "Min: 0ms\r\n"
          + "Avg: 3ms\r\n\r\n"
          + "  50%\tbelow 2ms\r\n"
          + "  90%\tbelow 9ms\r\n"
          + "  99%\tbelow 21ms\r\n"
          + "99.9%\tbelow 88ms\r\n";

  private final Sb sb = new Sb();

  @Test
  void status303IsAClientExceptionAndNoSuccess() throws Exception {
    LoadResult result = sb.parse(START + SUMMARY);
    assertThat(result.completed()).isEqualTo(1000);
    assertThat(result.errors()).isEqualTo(Map.of("client exception", 300L, "status", 100L));
    assertThat(result.reportedRps()).isEqualTo(90.5);
    assertThat(result.okRps()).isCloseTo(54.3, within(1e-9));
  }

  @Test
  void the99thIsNotTakenFromThe999th() throws Exception {
    assertThat(sb.parse(START + SUMMARY).latency())
        .isEqualTo(
            new Latency(
                Optional.of(3.0),
                Optional.of(2.0),
                Optional.of(9.0),
                Optional.of(21.0),
                Optional.of(140.0)));
  }

  @Test
  void aStatusMayShareItsLineWithTheProgress() throws Exception {
    assertThat(sb.parse(START + "999\t(RPS: 88)\t\t\t" + SUMMARY).completed()).isEqualTo(1000);
  }

  @Test
  void theProgressRateIsNoResult() {
    assertThatThrownBy(() -> sb.parse(START)).isInstanceOf(UnreadableOutputException.class);
  }
}
