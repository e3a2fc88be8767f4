package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.WRK;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherToolsTest {
  private static final String HEY =
      """
      Summary:
        Total:\t5.0021 secs
        Slowest:\t0.0312 secs
        Fastest:\t0.0003 secs
        Average:\t0.0040 secs
        Requests/sec:\t2498.9504

      Latency distribution:
        50% in 0.0036 secs
      """;

  private static final Map<String, String> OUTPUTS =
      Map.of(
          "hey",
          HEY,
          "oha",
          HEY.replace("  Total", "  Success rate:\t100.00%\n  Total").replace("secs", "ms"),
          "hey/oha",
          "Requests/sec:\t2498.9504\n",
          "bombardier",
          """
          Bombarding http://localhost:8801/ for 5s using 10 connection(s)
          Done!
          Statistics        Avg      Stdev        Max
            Reqs/sec      2498.95     120.40    2710.00
            Latency        4.00ms   310.20us    31.20ms
            Latency Distribution
               50%     3.60ms
            HTTP codes:
              1xx - 0, 2xx - 12500, 3xx - 0, 4xx - 0, 5xx - 0
          """,
          "autocannon",
          """
          Running 5s test @ http://localhost:8801/
          10 connections

          │ Stat    │ 2.5% │ 50%  │ 97.5% │ 99%  │ Avg     │ Stdev   │ Max   │
          │ Latency │ 3 ms │ 4 ms │ 6 ms  │ 8 ms │ 4.02 ms │ 0.31 ms │ 31 ms │
          │ Stat      │ 1%   │ 2.5% │ 50%  │ 97.5% │ Avg  │ Stdev │ Min │
          │ Req/Sec   │ 150  │ 150  │ 180  │ 190   │ 178  │ 12.4  │ 150 │

          Req/Bytes counts sampled once per second.
          890 requests in 5.02s, 120 kB read
          """);

  @ParameterizedTest
  @ValueSource(strings = {"hey", "oha", "hey/oha", "bombardier", "autocannon"})
  void eachReportIsNamedOnceAndTakesNothingFromWrk(String tool) {
    String text = OUTPUTS.getOrDefault(tool, "");
    assertThat(refusal(text).reason().english()).startsWith("this is the output of " + tool + ",");
    assertThat(read(text + text).refusals()).hasSize(2);
    assertThat(load(WRK + text)).isEqualTo(load(WRK));
    assertThat(load(text + WRK)).isEqualTo(load(WRK));
    assertThat(load(text + WRK.substring(WRK.indexOf("  20005"))).reportedRps()).isEqualTo(2000.5);
  }

  @Test
  void aWrkThatIsCutOffDoesNotGetTheRateOfAnotherTool() {
    assertThat(read(WRK.substring(0, WRK.indexOf("Requests/sec")) + HEY).recordings()).isEmpty();
  }
}
