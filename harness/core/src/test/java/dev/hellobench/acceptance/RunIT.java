package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.model.Measurement;
import dev.hellobench.model.Platform;
import dev.hellobench.model.StoredRun;
import dev.hellobench.model.WarmUp;
import dev.hellobench.process.Jdk;
import dev.hellobench.store.RunFolder;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs, with real servers and the real load tools. */
class RunIT {
  @TempDir Path folder;

  private Execution.Ended run(String suite, String options) throws IOException {
    Files.writeString(folder.resolve("suite.yaml"), suite);
    return Execution.run(
        Execution.hellobench(folder, ("run suite.yaml --out out " + options).split(" ")));
  }

  private List<Map<String, String>> rows() throws IOException {
    return Csv.summaryOf(folder.resolve("out"));
  }

  private Map<String, String> row(String server, String scenario) throws IOException {
    return rows().stream()
        .filter(row -> row.get("server").equals(server) && row.get("scenario").equals(scenario))
        .findFirst()
        .orElseThrow();
  }

  private StoredRun stored() throws IOException {
    return RunFolder.open(folder.resolve("out")).read();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wrk", "ab"})
  void aRunFillsEveryColumnAndKeepsItsEvidence(String tool) throws Exception {
    Needs.tool(tool);
    Execution.Ended ended =
        run(
            "servers: nio-reactor\nscenarios: [hello, hello-close]",
            "--preset smoke --connections 4 --tool " + tool);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.err()).contains("2 trials in about", "[2/2, ", " left] ").doesNotContain("\r");
    assertThat(ended.out())
        .contains(
            "== hello: " + tool + ", 4 connections ==", "nio-reactor*", "no time to warm up (*)");
    for (Map<String, String> row : rows()) {
      assertThat(row)
          .containsEntry("status", "ok")
          .containsEntry("error_pct", "0")
          .containsEntry("full_gcs", "0");
      for (String column :
          List.of(
              "ok_rps",
              "p50_ms",
              "p99_ms",
              "max_ms",
              "cpu_us_per_request",
              "rss_mb",
              "threads",
              "alloc_bytes_per_request",
              "tool_cpu_pct")) {
        assertThat(number(row, column)).as(column).isPositive();
      }
    }
    assertThat(row("nio-reactor", "hello")).containsEntry("connections_reused", "true");
    assertThat(row("nio-reactor", "hello-close")).containsEntry("requests_per_connection", "1");
    if (Platform.current() == Platform.LINUX) {
      assertThat(number(row("nio-reactor", "hello"), "requests_per_connection")).isGreaterThan(2);
      Measurement closing = stored().results().get(1).measurement().orElseThrow();
      assertThat(closing.connectionsOpened().orElseThrow())
          .isGreaterThanOrEqualTo(closing.load().completed());
    }

    Path trial = folder.resolve("out").resolve(stored().results().get(0).trial().folder());
    assertThat(trial.resolve("commands.txt"))
        .content()
        .contains(
            "-Xms512m -Xmx512m -XX:+UseParallelGC",
            "nio-reactor.jar --port ",
            "-gc -t",
            tool + " -");
    assertThat(trial.resolve(tool + ".txt")).content().contains("Requests");
    assertThat(trial.resolve("jstat.txt")).content().contains("YGCT");
    assertThat(trial.resolve("server.log")).content().contains("listening on");

    String markdown = Files.readString(folder.resolve("out/summary.md"));
    Files.delete(folder.resolve("out/summary.md"));
    assertThat(Execution.run(Execution.hellobench(folder, "report", "out")).out())
        .isEqualTo(ended.out());
    assertThat(folder.resolve("out/summary.md")).content(UTF_8).isEqualTo(markdown);
  }

  @Test
  void oneThreadNeverBeatsLittlesLawAndItsWarmUpIsDetected() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        run(
            "servers: single-thread\nscenarios: sleep",
            "--rounds 1 --duration 1s --connections 4 --warmup 60s");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(number(rows().get(0), "ok_rps")).isPositive().isLessThanOrEqualTo(50);
    assertThat(rows().get(0))
        .containsEntry("warnings", "")
        .containsEntry("rank", "1")
        .containsEntry("connections_reused", "false");
    assertThat(stored().results().get(0).warmUp().orElseThrow().outcome())
        .isEqualTo(WarmUp.Outcome.SETTLED);
  }

  @Test
  void aFailedTrialIsShownWithItsLogAndTheRunGoesOn() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        run(
            """
            servers:
              - {name: broken, server: nio-reactor, jvm_args: [-Djava.nio.channels.spi.SelectorProvider=NoSuchProvider]}
              - fixed-pool
            scenarios:
              - hello
              - {name: misread, path: /json, expect_body: something else}
            """,
            "--preset smoke");

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(row("fixed-pool", "hello")).containsEntry("status", "ok");
    assertThat(row("broken", "hello"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(row("fixed-pool", "misread"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(row("fixed-pool", "misread").get("reason")).contains("not 'something else'");
    assertThat(ended.out()).contains("FAILED broken", "NoSuchProvider");
    assertThat(ended.err()).contains("ServiceConfigurationError").doesNotContain("\tat ");
  }

  @Test
  void faultsFailATrialUnlessTheSuiteExpectsThem() throws Exception {
    Needs.tool("wrk");
    run(
        """
        servers:
          - {name: undeclared, server: fixed-pool, args: [--classic]}
          - {name: declared, server: fixed-pool, args: [--classic, --delay-ms, 2], expect_faults: true}
        """,
        "--preset smoke");

    assertThat(row("undeclared", "hello"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(row("declared", "hello")).containsEntry("status", "ok");
    assertThat(number(row("declared", "hello"), "error_pct")).isGreaterThan(1);
    assertThat(row("declared", "hello").get("warnings")).contains("Errors: ", "Expected fault: ");
  }

  @Test
  void whatCannotBePipelinedIsSkippedWithTheReason() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    Execution.Ended ended =
        run(
            "servers: [netty, single-thread]\nscenarios: pipelined",
            "--preset smoke --tool wrk,ab --connections 1");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(rows())
        .extracting(row -> row.get("server") + " " + row.get("tool") + " " + row.get("status"))
        .containsExactly(
            "netty wrk ok",
            "single-thread wrk skipped",
            "netty ab skipped",
            "single-thread ab skipped");
    assertThat(rows().get(1).get("reason")).contains("closes the connection");
    assertThat(rows().get(2).get("reason")).contains("ab cannot pipeline");
  }

  @Test
  void anotherJdkIsMeasuredWithItsOwnTools() throws Exception {
    Needs.tool("wrk");
    Jdk newer = Needs.jdk(21);
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                folder,
                "run",
                "--preset",
                "smoke",
                "--servers",
                "virtual-threads",
                "--scenario",
                "json",
                "--out",
                "out",
                "--jdk",
                newer.home().toString()));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(stored().record().jdk().feature()).isEqualTo(newer.version().feature());
    assertThat(number(rows().get(0), "alloc_bytes_per_request")).isPositive();
  }

  @Test
  void aBlindedJstatLeavesTheGcCellsEmpty() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        run(
            "servers: single-thread",
            "--preset smoke --jvm-arg -XX:+PerfDisableSharedMem --jvm-arg -XX:+UseSerialGC");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(rows().get(0))
        .containsEntry("young_gcs", "")
        .containsEntry("alloc_bytes_per_request", "");
    assertThat(rows().get(0).get("warnings")).contains("jstat could not read");
    assertThat(stored().record().jvmFlags())
        .contains("-XX:+UseSerialGC")
        .doesNotContain("-XX:+UseParallelGC");
  }
}
