package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SuiteRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Whole runs, with real servers and the real load tools. */
@Isolated
class RunIT {
  @TempDir Path folder;

  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  @Test
  void aRunWithWrkFillsEveryColumnAndKeepsItsEvidence() throws Exception {
    assertFillsEveryColumnAndKeepsItsEvidence("wrk");
  }

  @Test
  @Tag("weekly")
  void aRunWithAbFillsEveryColumnAndKeepsItsEvidence() throws Exception {
    assertFillsEveryColumnAndKeepsItsEvidence("ab");
  }

  private void assertFillsEveryColumnAndKeepsItsEvidence(String tool) throws Exception {
    Needs.tool(tool);
    Execution.Ended ended =
        suite.run(
            "servers: nio-reactor\nscenarios: [hello, hello-close]",
            "--preset smoke --connections 4 --tool " + tool);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.err()).contains("2 trials in about", "[2/2, ", " left] ").doesNotContain("\r");
    assertThat(ended.out())
        .contains(
            "== hello: " + tool + ", 4 connections ==", "nio-reactor*", "no time to warm up (*)");
    for (Map<String, String> row : suite.rows()) {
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
              "server_busy_pct",
              "tool_cpu_pct")) {
        assertThat(number(row, column)).as(column).isPositive();
      }
    }
    assertThat(suite.warningsOf("nio-reactor"))
        .isSubsetOf(Warning.Kind.NOT_WARMED_UP, Warning.Kind.TOOL_SATURATED);
    // Only a new connection leaves garbage enough for jstat to see.
    assertThat(number(suite.row("nio-reactor", "hello-close"), "alloc_bytes_per_request"))
        .isPositive();
    assertThat(suite.row("nio-reactor", "hello")).containsEntry("connections_reused", "true");
    assertThat(suite.row("nio-reactor", "hello-close"))
        .containsEntry("requests_per_connection", "1");
    // wrk does not count its connections, and the machine's count is not this server's.
    assertThat(suite.row("nio-reactor", "hello")).containsEntry("requests_per_connection", "");

    Path trial = folder.resolve("out").resolve(suite.stored().results().get(0).trial().folder());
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
  @Tag("slow")
  void oneThreadNeverBeatsLittlesLawAndItsWarmUpIsDetected() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        suite.run(
            "servers: single-thread\nscenarios: sleep",
            "--rounds 1 --duration 1s --connections 4 --warmup 60s");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(number(suite.rows().get(0), "ok_rps")).isPositive().isLessThanOrEqualTo(50);
    assertThat(suite.rows().get(0))
        .containsEntry("rank", "1")
        .containsEntry("connections_reused", "false");
    assertThat(suite.warningsOf("single-thread")).isEmpty();
    assertThat(suite.stored().results().get(0).warmUp().orElseThrow().outcome())
        .isEqualTo(WarmUp.Outcome.SETTLED);
  }

  @Test
  @Tag("slow")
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
    assertThat(suite.stored().record().jdk().feature()).isEqualTo(newer.version().feature());
    assertThat(number(suite.rows().get(0), "alloc_bytes_per_request")).isPositive();
  }
}
