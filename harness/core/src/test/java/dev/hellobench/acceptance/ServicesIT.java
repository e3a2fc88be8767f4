package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Services, phases, mixes and held requests, against truths that are known beforehand. */
class ServicesIT {
  private static final String BACKEND =
      """
      services: [{name: backend, server: nio-reactor}]
      rounds: 1
      warmup: 0s
      """;
  static final String CALL =
      "path: '/upstream?ms=50', expect_wait: 50ms, expect_body: 'Hello, World!'";

  /**
   * It keeps KB for each request that sleeps, and exits after as many requests as its first
   * argument says.
   */
  private static final String PLANTED =
      """
      import com.sun.net.httpserver.*;
      import java.net.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.concurrent.atomic.*;

      public class Planted {
        public static void main(String[] args) throws Exception {
          AtomicLong left = new AtomicLong(Long.parseLong(args[0]));
          int bytes = 1024 * Integer.parseInt(args[1]);
          ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
          HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(args[2])), 4096);
          server.createContext("/", call -> {
            if (left.decrementAndGet() < 0) {
              System.err.println("planted crash");
              Runtime.getRuntime().halt(7);
            }
            byte[] kept = new byte[bytes];
            String query = Objects.toString(call.getRequestURI().getQuery(), "ms=0");
            timer.schedule(() -> {
              call.sendResponseHeaders(200 + kept[0], -1);
              call.close();
              return null;
            }, Long.parseLong(query.substring(3)), TimeUnit.MILLISECONDS);
          });
          server.start();
        }
      }
      """;

  @TempDir Path folder;
  private SuiteRun run;

  @BeforeEach
  void writeTheServer() throws IOException {
    run = new SuiteRun(folder);
    Files.writeString(folder.resolve("Planted.java"), PLANTED);
  }

  private Execution.Ended succeeds(String suite) throws IOException {
    Execution.Ended ended = run.run(suite, "");
    assertThat(ended.exitCode()).as(ended.err() + ended.out()).isZero();
    return ended;
  }

  @Test
  void aStallShowsWithItsLengthAndAMixKeepsItsProportions() throws Exception {
    succeeds(
        BACKEND
            + """
            servers: [{name: a, server: netty, args: [--upstream, '{backend.url}']}]
            connections: 4
            scenarios:
              - name: stall
                mix:
                  - {name: hello, weight: 3, path: /hello}
                  - {name: call, weight: 1, %s}
                phases:
                  - {duration: 1s, rate: 100}
                  - {duration: 1500ms, rate: 100, stall: backend}
                  - {duration: 1500ms, rate: 100}
            """
                .formatted(CALL));

    Map<String, String> row = run.row("a", "stall");
    assertThat(Csv.number(row, "max_ms")).isBetween(1450.0, 2000.0);
    assertThat(Csv.number(row, "most_in_flight")).isGreaterThan(35);
    assertThat(row)
        .containsEntry("limiter", "service")
        .containsEntry("error_pct", "0")
        .containsEntry("recovered", "true");
    JsonNode mixes = Json.MAPPER.readTree(folder.resolve("out/summary.json")).get("mixes");
    assertThat(mixes.valueStream().map(kind -> kind.get("requests").asInt()))
        .containsExactly(300, 100);
    assertThat(mixes.get(0).get("p99_ms").asDouble())
        .isLessThan(mixes.get(1).get("p99_ms").asDouble() / 2);
    assertThat(folder.resolve("out/charts/1-successes.svg"))
        .content()
        .contains("offered", "backend stands still");
    assertThat(
            folder
                .resolve("out")
                .resolve(run.stored().results().get(0).trial().folder())
                .resolve("service-backend/server.log"))
        .content()
        .contains("listening on");
  }

  @Test
  @Tag("slow")
  void theErrorsOfAnOverloadAreAResultAndALastingQueueIsNoRecovery() throws Exception {
    Execution.Ended ended =
        succeeds(
            BACKEND
                + """
                servers:
                  - {name: sheds, server: netty, args: [--upstream-timeout=300ms]}
                  - {name: queues, server: netty, args: [--upstream-timeout=60s]}
                scenarios:
                  - {name: spike, %s, server_args: ['--upstream={backend.url}', --upstream-connections=2], latency_limit: 500ms,
                     phases: [{duration: 2s, rate: 15}, {duration: 1s, rate: 200}, {duration: 3s, rate: 15}]}
                """
                    .formatted(CALL));

    assertThat(Csv.number(run.row("sheds", "spike"), "error_pct")).isGreaterThan(30);
    assertThat(run.row("sheds", "spike"))
        .containsEntry("recovered", "true")
        .containsEntry("deciding_figure", "in_time_pct");
    assertThat(run.row("queues", "spike"))
        .containsEntry("recovered", "false")
        .containsEntry("recovery_s", "")
        .containsEntry("error_pct", "0")
        .containsEntry("limiter", "upstream_pool");
    assertThat(ended.out()).contains("502 to 504", "never");
  }

  @ParameterizedTest
  @CsvSource({"0, while starting", "30, ended with exit code 7"})
  void aServiceThatFailsIsTheCauseAndLeavesNoProcess(int requests, String cause) throws Exception {
    String suite =
        """
        services:
          - {name: other, server: nio-reactor}
          - {name: backend, source: Planted.java, args: [%d, 1, '{port}']}
        servers: [{name: a, server: fixed-pool, args: [--upstream, '{backend.url}']}]
        scenarios: [{name: call, path: '/upstream?ms=1'}]
        """
            .formatted(requests);
    Set<ProcessHandle> started = new HashSet<>();
    try (Execution execution = new Execution(run.command(suite, "--preset smoke"))) {
      await()
          .pollInterval(Duration.ofMillis(100))
          .atMost(Execution.PATIENCE)
          .until(
              () -> {
                execution.handle().descendants().forEach(started::add);
                return !execution.handle().isAlive();
              });
      assertThat(execution.awaitEnd().exitCode()).isEqualTo(1);
    }

    assertThat(run.row("a", "call")).containsEntry("status", "failed");
    assertThat(run.row("a", "call").get("reason"))
        .contains("its service backend failed", cause, "planted crash");
    assertThat(started).isNotEmpty();
    Execution.assertAllEndWithin(Duration.ofSeconds(5), List.copyOf(started));
  }

  @Test
  @Tag("weekly")
  void aPlantedHundredKilobytesAreFoundAndAFullHeapIsAResult() throws Exception {
    succeeds(
        """
        servers:
          - {name: lean, source: Planted.java, args: [999999999, 1, '{port}']}
          - {name: fat, source: Planted.java, args: [999999999, 101, '{port}']}
          - {name: pool, server: fixed-pool, args: [--threads, 600]}
        scenarios:
          - {name: held, path: '/sleep?ms=1', hold: {path: '/sleep?ms=60000', counts: [100, 500, 1000, 2000, 5000]}}
        rounds: 1
        warmup: 1s
        """);

    Map<String, String> lean = run.row("lean", "held");
    Map<String, String> fat = run.row("fat", "held");
    assertThat(
            Csv.number(fat, "kb_per_waiting_request") - Csv.number(lean, "kb_per_waiting_request"))
        .isBetween(80.0, 120.0);
    assertThat(fat)
        .containsEntry("heap_full_at", "5000")
        .containsEntry("most_waiting", "2000")
        .containsEntry("ok_rps", "");
    assertThat(lean).containsEntry("heap_full_at", "").containsEntry("most_waiting", "5000");
    assertThat(run.row("pool", "held"))
        .containsEntry("heap_full_at", "")
        .containsEntry("most_waiting", "500");
    assertThat(Csv.number(lean, "idle_rss_mb"))
        .as("without the pre-touched heap")
        .isBetween(10.0, 300.0);
    assertThat(Csv.number(lean, "startup_ms")).isPositive();
  }
}
