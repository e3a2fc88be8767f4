package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pool and a service as the bottleneck. Other tests would take the CPU time that this needs. */
@Isolated
@Tag("slow")
class ServiceLimitsIT {
  private SuiteRun run;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    run = new SuiteRun(folder);
  }

  private void succeeds(String suite) throws IOException {
    Execution.Ended ended = run.run(suite, "");
    assertThat(ended.exitCode()).as(ended.err() + ended.out()).isZero();
  }

  @Test
  @Tag("weekly")
  void aPoolOfTenAndFiftyMillisecondsGiveJustUnderTwoHundredOnEveryStack() throws Exception {
    succeeds(
        """
        services: [{name: backend, server: nio-reactor}]
        servers: [servlet-sync, servlet-virtual, servlet-async, webflux, virtual-threads, netty]
        jvm_args: ['-XX:TieredStopAtLevel=1']
        rounds: 1
        warmup: 2s
        duration: 2s
        scenarios:
          - {name: call, %s, server_args: ['--upstream={backend.url}', --upstream-connections=10]}
        """
            .formatted(ServicesIT.CALL));

    assertThat(run.rows())
        .hasSize(6)
        .allSatisfy(
            row -> {
              assertThat(Csv.number(row, "ok_rps")).as("%s", row).isBetween(160.0, 200.0);
              assertThat(row).containsEntry("limiter", "upstream_pool");
            });
  }

  @ParameterizedTest
  @CsvSource({"'nio-reactor, args: [--spin-micros=5000]', 0", "single-thread, 20"})
  void aSaturatedServiceIsTheLimiterAndItsCpuIsNotTheServers(String service, int millis)
      throws Exception {
    succeeds(
        """
        services: [{name: backend, server: %s}]
        servers: [{name: a, server: netty, args: [--upstream, '{backend.url}']}]
        scenarios: [{name: call, path: '/upstream?ms=%d'}]
        connections: 10
        rounds: 1
        warmup: 2s
        duration: 2s
        """
            .formatted(service, millis));

    assertThat(run.row("a", "call")).containsEntry("limiter", "service");
    assertThat(Csv.number(run.row("a", "call"), "server_busy_pct")).isLessThan(50);
  }
}
