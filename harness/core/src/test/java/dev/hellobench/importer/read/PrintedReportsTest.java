package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.AB;
import static dev.hellobench.testing.SavedOutputs.SB;
import static dev.hellobench.testing.SavedOutputs.WRK;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.testing.SavedOutputs;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintedReportsTest {
  @Test
  void healthyRunsHaveNoWarnings() {
    assertThat(SavedOutputs.ALL).allSatisfy(text -> assertThat(warnings(text)).isEmpty());
  }

  @Test
  void wrksErrorPagesAndTimeoutsArePointedOut() {
    String text =
        WRK.replace(
            "Requests/sec",
            "  Socket errors: connect 0, read 0, write 0, timeout 7\n"
                + "  Non-2xx or 3xx responses: 5000\n"
                + "Requests/sec");
    assertThat(load(text).failed()).isEqualTo(5007);
    assertThat(warnings(text)).containsExactly("errors", "timeouts_left_out", "errors_in_rate");
  }

  @Test
  void latenciesThatExplainFewConnectionsMeanStarvationUnlessTheRateIsFixed() {
    String quick = WRK.replace("19.50ms", "0.50ms");
    assertThat(warnings(quick)).containsExactly("starved");
    assertThat(warnings("$ wrk2 -c40 -R2000 http://localhost/\n" + quick)).isEmpty();
    assertThat(warnings("$ wrk2 -c40 -R 5k http://localhost/\n" + quick))
        .containsExactly("rate_not_held");
  }

  @Test
  void wrksDroppedConnectionsAndMissingLatenciesArePointedOut() {
    assertThat(warnings(WRK.replace("2 threads", "3 threads")))
        .containsExactly("connections_dropped");
    assertThat(warnings(WRK.replace("19.50ms", "0.00us"))).containsExactly("no_latencies");
  }

  @Test
  void abTellsWhetherItKeptItsConnections() {
    String line = "Keep-Alive requests:    10000\n";
    assertThat(only(AB).setup())
        .isEqualTo(
            new Recording.Setup(
                Optional.of("http://localhost:8803/json"),
                Optional.of(40),
                Optional.empty(),
                Optional.of(20.0),
                Optional.of(true)));
    assertThat(warnings(AB.replace(line, ""))).containsExactly("no_keep_alive");
    assertThat(warnings(AB.replace(line, "Keep-Alive requests:    0\n")))
        .containsExactly("keep_alive_declined");
    assertThat(only("ab -k http://localhost/\n" + AB.replace(line, "")).setup().keepAlive())
        .isEmpty();
  }

  private static String abWithOtherLengths(String moreLines) {
    return AB.replace(
        "Failed requests:        0\n",
        "Failed requests:        5000\n   (Connect: 0, Receive: 0, Length: 5000, Exceptions: 0)\n"
            + moreLines);
  }

  @Test
  void answersOfAnotherLengthAreSuccessesUnlessTheyAreErrorPages() {
    assertThat(load(abWithOtherLengths("")).okRps()).isEqualTo(500);
    assertThat(load(abWithOtherLengths("")).errorPercent()).contains(0.0);
    assertThat(warnings(abWithOtherLengths(""))).containsExactly("lengths_varied");
    assertThat(load(abWithOtherLengths("Non-2xx responses: 1000\n")).okRps()).isEqualTo(450);
    assertThat(warnings(abWithOtherLengths("Non-2xx responses: 5000\n")))
        .containsExactly("errors", "errors_in_rate");
  }

  @Test
  void answersThatAddedNoBytesStayFailures() {
    String sized =
        abWithOtherLengths("")
            .replace("Concurrency", "Document Length: 20 bytes\nConcurrency")
            .replace("Requests per", "HTML transferred: 100000 bytes\nRequests per");
    assertThat(load(sized).okRps()).isEqualTo(250);
    assertThat(load(sized.replace(" 100000 ", " 195000 ")).okRps()).isEqualTo(500);
  }

  @Test
  void anSbWithoutItsStatusLinesHasARateButNoErrorsAndNoSuccesses() {
    String trimmed = SB.substring(SB.indexOf("RPS: 96.5"), SB.indexOf("  50%"));
    List<Recording> found =
        read("First:\n" + trimmed + "Second:\n" + trimmed.replace("96.5", "88")).recordings();
    assertThat(found)
        .extracting(each -> each.reportedRps().orElseThrow())
        .containsExactly(96.5, 88.0);
    assertThat(found).allMatch(each -> each.load().isEmpty() && each.okRps().isEmpty());
    assertThat(only(trimmed).latency().flatMap(Latency::maxMillis)).contains(140.0);
    assertThat(warnings(trimmed)).containsExactly("no_counts 1");
  }

  @Test
  void quickAnswersUnderSbAreItsOwnLimitAndOnlySlowOnesCanMeanStarvation() {
    String slow = "sb -u http://localhost/ -c 40 -N 30\n" + SB;
    String quick = slow.replace("3000", "180000").replace("96.5", "5800.5");
    assertThat(warnings(quick.replace("40.5ms", "0.2ms"))).containsExactly("sb_was_the_limit");
    assertThat(warnings(quick.replace("40.5ms", "1.1ms"))).containsExactly("sb_was_the_limit");
    assertThat(warnings(slow)).containsExactly("starved");
  }

  private static String sb(String took, int requests, double printedRps, double meanMillis) {
    return SB.replace("30.2040000", took)
        .replace("3000", "" + requests)
        .replace("96.5", "" + printedRps)
        .replace("40.5", "" + meanMillis);
  }

  @ParameterizedTest
  @CsvSource({
    // The options, what sb printed, and the true rate.
    "-N 1, 05.1, 12123, 6028.5, 2.7, 12769",
    "-N 3, 07.1, 61087, 15221.1, 1.4, 20664",
    "-N 3, 07.2, 181, 43.0, 755.8, 48.0",
    "-c 40, 07.2, 181, 43.0, 755.8, 48.0",
    "-N 60, 07.1, 61087, 15221.1, 1.4, 20664",
    "-n 400, 08.1, 400, 44.0, 780.0, 50"
  })
  void sbsPauseIsTakenOutOfTheRateOfSuccesses(
      String options, String took, int requests, double printed, double mean, double counted) {
    String text = "sb -u http://localhost/ " + options + "\n" + sb(took, requests, printed, mean);
    assertThat(only(text).reportedRps()).contains(printed);
    assertThat(only(text).okRps().orElseThrow()).isCloseTo(counted, withinPercentage(6));
    assertThat(warnings(text)).contains("pause_taken_out");
  }

  @Test
  void anSbThatEndedEarlyHasNoRateOfSuccesses() {
    String text = sb("04.6", 7, 6.8, 30);
    assertThat(only(text).okRps()).isEmpty();
    assertThat(warnings(text)).contains("sb_ended_early");
  }

  @Test
  void anAbThatEndedEarlySaysWhere() {
    assertThat(warnings("ab -k -n 20000 -c 40 http://localhost/\n" + AB))
        .containsExactly("interrupted 9");
    assertThat(warnings(AB.substring(0, AB.indexOf("  99%")))).containsExactly("cut_off 19");
    String many = AB.replace("10000", "50000").replace("500.00", "2500.00");
    assertThat(warnings("ab -k -t 60 -c 40 http://localhost/\n" + many))
        .containsExactly("stopped_at_default_count");
  }

  @Test
  void anAbortIsRefusedWithTheToolsOwnWords() {
    FoundResults results =
        read(
            "Benchmarking localhost (be patient)\n"
                + "apr_pollset_poll: The timeout specified has expired (70007)\n"
                + "\n"
                + "unable to connect to localhost:80 Connection refused\n");
    assertThat(results.recordings()).isEmpty();
    assertThat(results.refusals()).extracting(FoundResults.Refusal::line).containsExactly(2, 4);
    assertThat(results.refusals().get(0).reason().english()).contains("ab gave up", "(70007)");
  }

  @Test
  void sbsConnectionsComeOnlyFromTheCommandAboveIt() {
    List<Recording> found =
        read("PS C:\\> sb.exe -u http://localhost:8801 -c 4 -N 30\n" + SB + SB).recordings();
    assertThat(found)
        .extracting(each -> each.setup().connections())
        .containsExactly(Optional.of(4), Optional.empty());
  }

  @Test
  void sbsProgressTakesOneLineHoweverLongItIs() {
    String withReturns = SB.replace("2990", "\r1\t(RPS: 1)\t\t".repeat(1000) + "\r2990");
    assertThat(only(withReturns)).isEqualTo(only(SB));
    assertThat(load(SB.replace("Status", "1 (RPS: 1) ".repeat(200_000) + "Status")))
        .isEqualTo(load(SB));
  }
}
