package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs in which something fails, is skipped or cannot be seen. */
@SideBySide
class SetbacksIT {
  @TempDir Path folder;

  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  @Test
  @Tag("slow")
  void aFailedTrialIsShownWithItsLogAndTheRunGoesOn() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        suite.run(
            """
            servers:
              - {name: broken, server: nio-reactor, jvm_args: [-Djava.nio.channels.spi.SelectorProvider=NoSuchProvider]}
              - {name: cramped, server: nio-reactor, jvm_args: ["-XX:MaxMetaspaceSize=1m"]}
              - fixed-pool
            scenarios:
              - hello
              - {name: misread, path: /json, expect_body: something else}
            """,
            "--preset smoke");

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(suite.row("fixed-pool", "hello")).containsEntry("status", "ok");
    assertThat(suite.row("broken", "hello"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(suite.row("fixed-pool", "misread"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(suite.row("fixed-pool", "misread").get("reason")).contains("not 'something else'");
    assertThat(suite.row("cramped", "hello").get("reason")).contains("ran out of memory");
    assertThat(suite.row("broken", "hello").get("reason")).doesNotContain("memory");
    assertThat(ended.out()).contains("FAILED broken", "NoSuchProvider");
    assertThat(ended.err()).contains("ServiceConfigurationError").doesNotContain("\tat ");
  }

  @Test
  @Tag("slow")
  void faultsFailATrialUnlessTheSuiteExpectsThem() throws Exception {
    Needs.tool("wrk");
    suite.run(
        """
        servers:
          - {name: undeclared, server: fixed-pool, args: [--classic]}
          - {name: declared, server: fixed-pool, args: [--classic, --delay-ms, 2], expect_faults: true}
        """,
        "--preset smoke");

    assertThat(suite.row("undeclared", "hello"))
        .containsEntry("status", "failed")
        .containsEntry("ok_rps", "");
    assertThat(suite.row("declared", "hello")).containsEntry("status", "ok");
    assertThat(number(suite.row("declared", "hello"), "error_pct")).isGreaterThan(1);
    assertThat(suite.row("declared", "hello").get("warnings"))
        .contains("Errors: ", "Expected fault: ");
  }

  @Test
  @Tag("slow")
  void whatCannotBePipelinedIsSkippedWithTheReason() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    Execution.Ended ended =
        suite.run(
            "servers: [netty, single-thread]\nscenarios: pipelined",
            "--preset smoke --tool wrk,ab --connections 1");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite.rows())
        .extracting(row -> row.get("server") + " " + row.get("tool") + " " + row.get("status"))
        .containsExactly(
            "netty wrk ok",
            "single-thread wrk skipped",
            "netty ab skipped",
            "single-thread ab skipped");
    assertThat(suite.rows().get(1).get("reason")).contains("closes the connection");
    assertThat(suite.rows().get(2).get("reason")).contains("ab cannot pipeline");
  }

  @Test
  @Tag("slow")
  void aBlindedJstatLeavesTheGcCellsEmptyAndALogOfClassesIsNoLackOfMemory() throws Exception {
    Needs.tool("wrk");
    Execution.Ended ended =
        suite.run(
            "servers: single-thread",
            "--preset smoke --jvm-arg -verbose:class --jvm-arg -XX:+PerfDisableSharedMem --jvm-arg"
                + " -XX:+UseSerialGC");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite.rows().get(0))
        .containsEntry("young_gcs", "")
        .containsEntry("alloc_bytes_per_request", "");
    assertThat(suite.rows().get(0).get("warnings")).contains("jstat could not read");
    assertThat(suite.stored().record().jvmFlags())
        .contains("-XX:+UseSerialGC")
        .doesNotContain("-XX:+UseParallelGC");
  }
}
