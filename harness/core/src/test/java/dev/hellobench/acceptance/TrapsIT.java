package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import dev.hellobench.host.Programs;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each way in which a plain run of a load tool misleads, provoked with real servers. */
@Isolated
@Tag("slow")
class TrapsIT {
  private static final String BRIEFLY = "--rounds 1 --duration 1s --warmup 0s ";

  @TempDir Path folder;
  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  private String run(String text, String options) throws IOException {
    Execution.Ended ended = suite.run(text, options);
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return ended.out().replaceAll("\\s+", " ");
  }

  @Test
  void aHealthyRunWithNoToolInstalledHasNoWarningAndOneServerEnteredTwiceIsATie() throws Exception {
    ProcessBuilder builder =
        suite.command(
            """
            servers: [{name: a, server: fixed-pool}, {name: b, server: fixed-pool}, single-thread]
            scenarios: sleep
            jvm_args: [-XX:TieredStopAtLevel=1]
            """,
            "--strict --rounds 1 --duration 1s --connections 8");
    Execution.Ended ended = Execution.run(FakeProgram.onlyOnPath(folder, builder));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite.rows())
        .extracting(row -> row.get("tool") + " " + row.get("rank") + " " + row.get("limiter"))
        .containsExactly(
            "builtin 1 offered_concurrency",
            "builtin 1 offered_concurrency",
            "builtin 3 worker_threads");
    for (Map<String, String> row : suite.rows()) {
      assertThat(suite.warningsOf(row.get("server"))).isEmpty();
      assertThat(row).containsEntry("notes", "").containsEntry("unanswered", "0");
      assertThat(number(row, "warmup_s")).isGreaterThanOrEqualTo(2);
    }
    assertThat(number(suite.row("single-thread", "sleep"), "ok_rps"))
        .isPositive()
        .isLessThanOrEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wrk", "ab", "builtin"})
  void aThreadThatKeepsOneConnectionStarvesTheRest(String tool) throws Exception {
    Needs.tool(tool);
    run(
        "servers: [{server: single-thread, args: [--keep-alive]}]",
        BRIEFLY + "--connections 30 --tool " + tool);

    assertThat(suite.rows().get(0)).containsEntry("error_pct", "0");
    assertThat(suite.rows().get(0).get("warnings")).contains("Starved connections: ");
    assertThat(suite.rows().get(0))
        .containsEntry("never_served", tool.equals("builtin") ? "29" : "");
  }

  @Test
  @Tag("weekly")
  void wrkLeavesTheLongWaitsOfASmallPoolOutOfItsPercentiles() throws Exception {
    Needs.tool("wrk");
    run(
        """
        servers: [{server: fixed-pool, args: [--threads, 2], expect_faults: true}]
        scenarios: [{name: slow, path: "/sleep?ms=250", expect_wait: 250ms}]
        timeout: 1s
        """,
        BRIEFLY + "--duration 2s --connections 200 --tool wrk");

    assertThat(suite.warningsOf("fixed-pool"))
        .contains(Warning.Kind.STARVED, Warning.Kind.TIMEOUTS_LEFT_OUT);
    assertThat(suite.rows().get(0)).containsEntry("limiter", "worker_threads");
  }

  @Test
  void answeringWithoutReadingResetsConnectionsAndKeepAliveSplitsTheTable() throws Exception {
    String out =
        run(
            "servers: [nio-reactor, {name: textbook, server: fixed-pool, args: [--classic],"
                + " expect_faults: true}]",
            BRIEFLY + "--connections 4 --tool builtin");

    assertThat(suite.row("textbook", "hello").get("warnings"))
        .contains("Errors: ", " with a broken connection)", "closes without reading the request");
    assertThat(suite.row("nio-reactor", "hello")).containsEntry("error_pct", "0");
    assertThat(suite.rows())
        .allSatisfy(row -> assertThat(row.get("notes")).contains("Keep-alive differs"));
    assertThat(suite.rows()).extracting(row -> row.get("rank")).containsExactly("1", "1");
    assertThat(out).contains("Keep-alive differs between the two tables");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "wrk has no Windows build")
  void aToolWithoutCpuToSpareMakesTheRateALowerBound() throws Exception {
    Needs.tool("wrk");
    Path costly =
        Files.writeString(
            folder.resolve("costly.lua"),
            "request = function() local t = os.clock() while os.clock() < t + 0.001 do end return"
                + " wrk.format() end");
    FakeProgram.install(
        folder.resolve("bin"),
        "wrk",
        "exec '" + Programs.onPath("wrk").orElseThrow() + "' -s '" + costly + "' \"$@\"");
    Execution.Ended ended =
        Execution.run(
            FakeProgram.firstOnPath(
                folder.resolve("bin"),
                suite.command(
                    "servers: nio-reactor\njvm_args: [-Xint]",
                    BRIEFLY + "--duration 2s --tool wrk")));

    assertThat(suite.warningsOf("nio-reactor")).contains(Warning.Kind.TOOL_SATURATED);
    assertThat(suite.rows().get(0))
        .containsEntry("limiter", "load_tool_cpu")
        .containsEntry("lower_bound", "true");
    assertThat(ended.out()).containsPattern("nio-reactor\\* .* >=.* load tool");
  }

  @Test
  @Tag("weekly")
  void aServerThatIsStillCompilingOnABusyMachineIsMarkedForBoth() throws Exception {
    AtomicBoolean busy = new AtomicBoolean(true);
    for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
      new Thread(
              () -> {
                while (busy.get()) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    try {
      run("servers: netty", "--rounds 1 --duration 1s --warmup 2s --tool builtin");
    } finally {
      busy.set(false);
    }

    assertThat(suite.rows().get(0).get("warnings"))
        .contains("Not warmed up within the limit of 2 s", "Noisy machine: ");
    Measurement measured = suite.stored().results().get(0).measurement().orElseThrow();
    assertThat(measured.surroundings().orElseThrow().waited())
        .isGreaterThanOrEqualTo(Duration.ofSeconds(2));
  }

  /**
   * A busy machine can delay any request, and the sweep must then report that. So the expected
   * result follows from the generator's raw output. Only one thing is certain: a thread that sleeps
   * 20 ms per request cannot hold 200 requests per second.
   */
  @Test
  void aSweepEndsInTheHighestRateHeldAndSaysWhatStoppedIt() throws Exception {
    Execution.Ended ended =
        suite.run(
            "servers: single-thread\nscenarios: sleep",
            BRIEFLY + "--duration 3s --connections 4 --rate 200,4 --slo 200ms");

    assertThat(ended.exitCode()).as(ended.err()).isIn(0, 1);
    // The p99 of 12 requests is the slowest one. Within 200 ms, all are answered before the end.
    boolean lowRateHeld = sweepFile("rate-4/builtin.txt").get("p99_ms").asDouble() <= 200;
    JsonNode result = sweepFile("result.json");
    assertThat(result.at("/sweep/steps"))
        .extracting(step -> step.get("rate") + " " + step.get("held"))
        .containsExactly("4 " + lowRateHeld, "200 false");
    assertThat(ended.exitCode()).as(ended.err()).isEqualTo(lowRateHeld ? 0 : 1);
    if (!lowRateHeld) {
      assertThat(suite.rows().get(0)).containsEntry("status", "failed");
      return;
    }
    assertThat(suite.rows().get(0))
        .containsEntry("tool", "builtin")
        .containsEntry("offered_rps", "4")
        .containsEntry("slo_ms", "200");
    assertLimiterExplains(sweepFile("rate-200/builtin.txt"), result);
    String out = ended.out().replaceAll("\\s+", " ");
    assertThat(out).contains("highest rate with p99 within 200 ms");
    assertThat(folder.resolve("out/summary.md"))
        .content(UTF_8)
        .containsPattern("\\| single-thread \\| 200 \\|.* no \\|");
  }

  /** The limiter must come from the rate that was missed, and not from the one that was held. */
  private void assertLimiterExplains(JsonNode missed, JsonNode result) throws IOException {
    String limiter = suite.rows().get(0).get("limiter");
    JsonNode evidence = result.at("/limiter/evidence");
    // Little's law gives the number of requests that were served at once.
    Duration each = Duration.parse(result.at("/measurement/setting/lone_request").asString());
    double served = Math.min(4, missed.get("ok_rps").asDouble() * each.toNanos() / 1e9);
    assertThat(numberIn(evidence.get("served"))).isCloseTo(served, withinPercentage(1));
    // That is about 1, unless the machine slowed the server down by half or more.
    assumingThat(served > 0.5 && served < 2, () -> assertThat(limiter).isEqualTo("worker_threads"));
  }

  /** A limiter stores each number as text, rounded to three digits. */
  private static double numberIn(JsonNode evidence) {
    assertThat(evidence).as("the limiter's evidence").isNotNull();
    return Double.parseDouble(evidence.asString());
  }

  private JsonNode sweepFile(String name) {
    return Json.MAPPER.readTree(
        folder.resolve("out/trials/001-single-thread-sleep-builtin-c4-r1").resolve(name));
  }
}
