package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Platform;
import dev.hellobench.measure.http.BasicChecks;
import dev.hellobench.measure.http.BasicRule;
import dev.hellobench.measure.http.Check;
import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ScenarioCheck;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.Robustness;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The one contract, against all the real jars. */
@SideBySide
class ContractIT {
  private static final String KEEPS_HTTP_1_0 = "HTTP/1.0 connections stay open on request";
  private static final List<String> CLOSES =
      List.of(
          "HTTP/1.1 connections stay open",
          KEEPS_HTTP_1_0,
          "pipelined requests are answered in order");
  private static final String OVERSIZED = "oversized headers are 431";

  /** The deviations that docs/servers.md lists. Any other is a failure. */
  private static final Map<String, List<String>> DEVIATIONS =
      Map.of(
          "single-thread",
          CLOSES,
          "fixed-pool",
          CLOSES,
          "servlet-sync",
          List.of(OVERSIZED),
          "servlet-async",
          List.of(OVERSIZED),
          "servlet-virtual",
          List.of(OVERSIZED),
          "webflux",
          List.of(KEEPS_HTTP_1_0),
          "tio-boot",
          List.of(
              OVERSIZED, "a chunked request body is skipped", "a broken percent escape is 400"));

  private static final List<String> REFUSES_BOTH = List.of("400 closes", "400 closes");

  /** The answers to two Content-Lengths, and to one with Transfer-Encoding, where not refused. */
  private static final Map<String, List<String>> CONFLICTING_LENGTHS =
      Map.of(
          "servlet-sync",
          List.of("400 closes", "200 closes"),
          "servlet-async",
          List.of("400 closes", "200 closes"),
          "servlet-virtual",
          List.of("400 closes", "200 closes"),
          "tio-boot",
          List.of("200 stays open", "200 stays open"));

  static Set<String> servers() {
    return Catalogue.servers().keySet();
  }

  private static void assertKeepsContract(TestServer server, List<String> deviations) {
    for (Check check : Check.all()) {
      Check.Result result = check.runAgainst(server.target());
      // Only Linux lets a client read an answer that a reset has followed.
      boolean mayReset = check.rule().equals(OVERSIZED) && Platform.current() != Platform.LINUX;
      if (!mayReset || result.outcome() == Check.Outcome.FAILED) {
        assertThat(result.outcome())
            .as("%s", result)
            .isEqualTo(
                deviations.contains(check.rule()) ? Check.Outcome.NOTED : Check.Outcome.PASSED);
      }
    }
  }

  private static void assertWithstandsUnrulyClients(TestServer server, String name)
      throws IOException {
    assertThat(Robustness.answersToConflictingLengths(server))
        .isEqualTo(CONFLICTING_LENGTHS.getOrDefault(name, REFUSES_BOTH));
    Robustness.assertRecoversFromUnrulyClients(server);
    if (!CLOSES.equals(DEVIATIONS.get(name))) {
      String sleeper = server.get("/sleep?ms=60000");
      Robustness.assertBoundsAFlood(server, "", server.get("/hello"));
      Robustness.assertBoundsAFlood(server, sleeper, server.get("/hello"));
      Robustness.assertBoundsAFlood(server, sleeper, "NONSENSE\r\n");
    }
  }

  @ParameterizedTest
  @MethodSource("servers")
  @DisabledIfEnvironmentVariable(
      named = Needs.WINE,
      matches = ".+",
      disabledReason = "Under Wine, accept fails for a client that has reset")
  void itKeepsTheContractWithstandsUnrulyClientsLogsNothingAndEndsOnSigterm(String name)
      throws Exception {
    try (TestServer server = TestServer.start(name, "--spin-micros", "0.5")) {
      assertKeepsContract(server, DEVIATIONS.getOrDefault(name, List.of()));
      assertThat(BasicChecks.run(server.target(), "/hello"))
          .hasSize(BasicRule.values().length)
          .allSatisfy(
              (basic, fault) ->
                  assertThat(fault.isPresent())
                      .as("%s", fault)
                      .isEqualTo(
                          basic == BasicRule.SEVERAL_AT_ONCE && name.equals("single-thread")));
      for (Scenario scenario : Catalogue.scenarios().values()) {
        assertThat(
                ScenarioCheck.run(server.target(), scenario, false, /* forgiving= */ false).fault())
            .as(scenario.name())
            .isEmpty();
      }
      assertThat(server.target().exchange(server.get("/upstream")).status()).isEqualTo(404);
      assertWithstandsUnrulyClients(server, name);
      assertThat(server.process().out().lines()).hasSize(1);
      // Newer JDKs warn of the frameworks' use of Unsafe.
      assertThat(server.process().err().lines())
          .filteredOn(line -> !line.startsWith("WARNING: "))
          .isEmpty();

      try (RawConnection sleeper = server.holdRequestOpen()) {
        server.process().handle().destroy();
        await().atMost(Duration.ofSeconds(10)).until(() -> !server.process().handle().isAlive());
        assertThatThrownBy(sleeper::receive).isInstanceOf(IOException.class);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "single-thread,--keep-alive",
    "fixed-pool,--keep-alive",
    "netty,--block-event-loop",
    "netty,--tls"
  })
  @Tag("slow")
  void withThisOptionItKeepsTheWholeContract(String name, String option) throws Exception {
    try (TestServer server = TestServer.start(name, option, "--idle-timeout-ms", "5000")) {
      assertThat(server.target().address().getScheme())
          .isEqualTo(option.equals("--tls") ? "https" : "http");
      assertKeepsContract(server, List.of());
      if (option.equals("--keep-alive")) {
        Robustness.assertBoundsAFlood(server, "", server.get("/hello"));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("servers")
  @Tag("slow")
  void aPortInUseIsOneClearLine(String name) throws Exception {
    try (ServerSocket holder = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Execution.Ended ended =
          Execution.run(
              TestServer.command(name, "--port", Integer.toString(holder.getLocalPort())));
      assertThat(ended.exitCode()).isEqualTo(2);
      assertThat(ended.err().lines())
          .singleElement()
          .asString()
          .startsWith(
              "Cannot start " + name + ": port " + holder.getLocalPort() + " is already in use.");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "single-thread,8801,--keep-alive --classic --delay-ms",
    "thread-per-request,8802,--classic",
    "fixed-pool,8803,--threads --keep-alive --classic",
    "virtual-threads,8804,--host",
    "nio-reactor,8805,--workers",
    "netty,8808,--workers --boss-threads --backlog --tls --block-event-loop",
    "servlet-sync,8081,--threads",
    "servlet-async,8082,--threads",
    "servlet-virtual,8083,--upstream --upstream-connections --upstream-timeout",
    "webflux,8084,--upstream",
    "tio-boot,8809,--host"
  })
  void itsHelpNamesItsPortAndOptions(String name, String port, String options) throws Exception {
    Execution.Ended ended = Execution.run(TestServer.command(name, "--help"));
    assertThat(ended.exitCode()).isZero();
    assertThat(ended.out())
        .contains("Default: " + port, "--spin-micros", "--exit-with-pid")
        .contains(options.split(" "));
  }
}
