package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.TestServer;
import dev.hellobench.text.Json;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import tools.jackson.databind.JsonNode;

/** {@code hellobench load}, with the generator's real process. */
@Isolated
class LoadIT {
  @TempDir Path folder;

  private ProcessBuilder load(String args) {
    return Execution.hellobench(folder, ("load " + args).split(" "));
  }

  @Test
  @Tag("slow")
  void aSelfSignedServerIsLoadedOnlyWithTheFlag() throws Exception {
    try (TestServer server = TestServer.start("netty", "--tls")) {
      String args =
          server.target().address()
              + "/json --json --duration 1s --connections 2 --threads 1 --pipeline 4";
      Execution.Ended refused = Execution.run(load(args));
      assertThat(refused.exitCode()).isEqualTo(1);
      assertThat(refused.err()).contains("add --insecure");

      Execution.Ended ended = Execution.run(load(args + " --insecure"));

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(ended.out()).hasLineCount(1);
      JsonNode result = Json.MAPPER.readTree(ended.out());
      assertThat(result.get("errors").required("timeout").longValue()).isZero();
      assertThat(result.propertyNames())
          .contains(
              "tool completed failed reported_rps ok_rps p50_ms p99_ms max_ms young_gcs young_gc_s full_gcs warnings"
                  .split(" "));
      assertThat(result.get("completed").asLong())
          .isPositive()
          .isEqualTo(result.get("sent").asLong());
      assertThat(result.get("failed").asLong()).isZero();
      assertThat(result.get("young_gcs").isNull()).isTrue();
      assertThat(result.get("seconds")).hasSize(1);
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs the ulimit of Linux")
  void runningOutOfFileDescriptorsIsAnErrorWithItsCause() throws Exception {
    try (TestServer server = TestServer.start("nio-reactor")) {
      ProcessBuilder builder =
          load(server.target().address() + " --duration 1s --connections 300 --threads 1");
      builder.command().addAll(0, List.of("sh", "-c", "ulimit -n 100; exec \"$@\"", "sh"));
      builder.environment().put("LC_ALL", "C");

      assertThat(Execution.run(builder).out().replaceAll("\\s+", " "))
          .contains("Too many open files", "hellobench doctor")
          .doesNotContain("Starved");
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The generator is held up with SIGSTOP")
  void itSaysThatItFellBehindThatBodiesWereWrongAndThatConnectionsWereEnded() throws Exception {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          int number = requests.incrementAndGet();
          if (number % 5 == 0) {
            exchange.getResponseHeaders().add("Connection", "close");
          }
          exchange.sendResponseHeaders(200, 2);
          exchange.getResponseBody().write((number % 20 == 0 ? "no" : "ok").getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try (Execution load =
        new Execution(
            load(
                "127.0.0.1:"
                    + server.getAddress().getPort()
                    + " --duration 2s --rate 400 --connections 40 --threads 1 --expect-body ok"))) {
      await()
          .pollInterval(Duration.ofMillis(10))
          .atMost(Execution.PATIENCE)
          .until(() -> requests.get() > 0);
      String pid = Long.toString(load.handle().children().findFirst().orElseThrow().pid());
      assertThat(
              CommandOutput.ofSuccess("sh", "-c", "kill -STOP $0; sleep 0.3; kill -CONT $0", pid))
          .isPresent();
      Execution.Ended ended = load.awaitEnd();

      assertThat(requests).hasValue(800);
      assertThat(ended.exitCode()).isEqualTo(1);
      assertThat(ended.out().replaceAll("\\s+", " "))
          .contains(
              "800 sent, 760 ok, 40 failed, 0 unanswered",
              "(40 with a wrong body)",
              "The generator fell behind",
              "Keep-alive differs");
    } finally {
      server.stop(0);
    }
  }
}
