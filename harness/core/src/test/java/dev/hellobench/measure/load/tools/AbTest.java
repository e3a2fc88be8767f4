package dev.hellobench.measure.load.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.suite.Catalogue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbTest {
  private static final String REPORT =
      """
      Concurrency Level:      40
      Time taken for tests:   2.000 seconds
      Complete requests:      1000
      Failed requests:        0
      Keep-Alive requests:    0
      Requests per second:    500.00 [#/sec] (mean)
      Time per request:       80.000 [ms] (mean)
      Time per request:       2.000 [ms] (mean, across all concurrent requests)

      Connection Times (ms)
                    min  mean[+/-sd] median   max
      Connect:        0    1   0.5      1       2
      Total:         22   80  14.9     77     142

      Percentage of the requests served within a certain time (ms)
        50%     77
        90%    101
        99%    130
       100%    142 (longest request)
      """;

  private final Ab ab = new Ab();

  private LoadResult withFailures(String lines) throws UnreadableOutputException {
    return ab.parse(REPORT.replace("Failed requests:        0", lines));
  }

  @Test
  void theMeanIsThatOfOneClient() throws Exception {
    assertThat(ab.parse(REPORT).latency())
        .isEqualTo(
            new Latency(
                Optional.of(80.0),
                Optional.of(77.0),
                Optional.of(101.0),
                Optional.of(130.0),
                Optional.of(142.0)));
  }

  @Test
  void theMeanIsMeasuredAndNotWorkedOutFromTheRate() throws Exception {
    assertThat(ab.parse(REPORT.replace("22   80  14.9", " 0    2   0.1")).latency().meanMillis())
        .contains(2.0);
    assertThat(ab.parse(REPORT.replace("22   80  14.9", " 0    0   0.1")).latency().meanMillis())
        .isEmpty();
  }

  @Test
  void errorPagesAreNotThroughputEvenIfAbSeesNoFailure() throws Exception {
    LoadResult result = withFailures("Failed requests:        0\nNon-2xx responses:      400");
    assertThat(result.failed()).isEqualTo(400);
    assertThat(result.okRps()).isEqualTo(300);
  }

  @Test
  void aBrokenRequestThatRaisesThreeCountersIsOneRequest() throws Exception {
    LoadResult result =
        withFailures(
            "Failed requests:        600\n"
                + "   (Connect: 0, Receive: 200, Length: 200, Exceptions: 200)");
    assertThat(result.failed()).isEqualTo(600);
    assertThat(result.ok()).isEqualTo(800);
    assertThat(result.errorPercent()).contains(20.0);
  }

  @Test
  void resetsThatAbNeverCompletedDoNotLowerTheRate() throws Exception {
    LoadResult result =
        withFailures(
            "Failed requests:        9000\n"
                + "   (Connect: 0, Receive: 0, Length: 0, Exceptions: 9000)");
    assertThat(result.okRps()).isEqualTo(500);
    assertThat(result.errorPercent()).contains(90.0);
  }

  @Test
  void thePercentileFileIsPreferredExceptForItsFalseZero(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("ab.txt"), REPORT);
    Files.writeString(
        folder.resolve("ab-percentiles.csv"),
        "Percentage served,Time in ms\n5,1.000\n50,76.543\n99,0.000\n");
    Latency latency = ab.read(new TrialFolder(folder, new ChildProcesses()), "ab").latency();
    assertThat(latency.p50Millis()).contains(76.543);
    assertThat(latency.p99Millis()).contains(130.0);
  }

  @ParameterizedTest
  @CsvSource({
    "1.000, 3.0, 300000, 0.1",
    "40.000, 0.1, 300000, 0.1",
    "40.000, 3.0, 300000,",
    "40.000, 3.0, 10000, 0.1"
  })
  void aMeanIsUnknownIfStallsCouldHoldMuchOfItUnlessClientsStarveAnyway(
      String slowest, String deviation, int rate, Double mean, @TempDir Path folder)
      throws Exception {
    Files.writeString(
        folder.resolve("ab.txt"),
        REPORT
            .replace("22   80  14.9", " 0    0   " + deviation)
            .replaceFirst("(Requests per second: +)[0-9]+", "$1" + rate));
    Files.writeString(
        folder.resolve(ab.outputFiles("ab").get(0)),
        "Percentage served,Time in ms\n50,0.100\n100," + slowest + "\n");

    Latency latency = ab.read(new TrialFolder(folder, new ChildProcesses()), "ab").latency();

    assertThat(latency.meanMillis()).isEqualTo(Optional.ofNullable(mean));
  }

  @Test
  void anAbortedRunIsRefused() {
    assertThatThrownBy(
            () ->
                ab.parse("Benchmarking 127.0.0.1 (be patient)\nTotal of 812 requests completed\n"))
        .isInstanceOf(UnreadableOutputException.class);
  }

  @Test
  void theCountFollowsTheTimeLimitAndTheUrlComesLast() {
    assertThat(ab.arguments(WrkTest.load("hello", 40, 1), "ab"))
        .containsSubsequence("-k", "-t", "5", "-n", "2500000")
        .endsWith("http://127.0.0.1:1/hello")
        .doesNotContain("-l");
    assertThat(ab.arguments(WrkTest.load("hello-close", 40, 1), "ab")).doesNotContain("-k");
  }

  @Test
  void itSaysWhatItCannotDo() {
    assertThat(
            ab.capabilities()
                .obstacle("ab", Catalogue.scenarios().get("pipelined"), 40)
                .orElseThrow()
                .english())
        .contains("pipeline", "builtin");
    assertThat(ab.capabilities().obstacle("ab", Catalogue.scenarios().get("hello"), 20_001))
        .isPresent();
    assertThat(ab.capabilities().obstacle("ab", Catalogue.scenarios().get("hello"), 20_000))
        .isEmpty();
  }
}
