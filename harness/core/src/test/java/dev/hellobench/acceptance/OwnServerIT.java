package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.Homework;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.testing.TestServer;
import dev.hellobench.text.Json;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Servers that the user brings: as source, jar, command or URL. */
@SideBySide
class OwnServerIT {
  private static final String SMOKE = "--preset smoke --tool builtin --connections 2 ";
  private static final Path JAR = Execution.HOME.resolve(ServerModel.jarOf("nio-reactor"));

  @TempDir Path folder;

  private SuiteRun suite() {
    return new SuiteRun(folder);
  }

  @Test
  @DisabledIfEnvironmentVariable(
      named = Needs.WINE,
      matches = ".+",
      disabledReason = "Wine cannot tell which process has a port")
  void homeworkInGbkIsFoundOnItsPortMeasuredAndToldItsFaults() throws Exception {
    int port = FixedPorts.next();
    Homework.save(folder.resolve("renamed.java"), port);

    Execution.Ended ended =
        suite()
            .run(
                "scenarios: [hello, json, sleep, pipelined]",
                SMOKE + "--add mine=renamed.java --servers mine");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    Map<String, String> hello = suite().row("mine", "hello");
    assertThat(hello).containsEntry("status", "ok").containsEntry("requests_per_connection", "1");
    assertThat(hello.get("young_gcs")).isNotEmpty();
    assertThat(hello.get("warnings"))
        .contains(
            "before it was sent any request",
            "with \\n alone",
            "had not sent 'Connection: close'",
            "hellobench check renamed.java")
        .doesNotContain("another body");
    assertThat(ended.err().replaceAll("\\s+", " "))
        .contains(
            "mine answers /json with its hello page, so it cannot run json.",
            "mine answers /sleep?ms=20 without the wait, so it cannot run sleep.",
            "mine does not answer pipelined requests");
    assertThat(suite().row("mine", "sleep")).containsEntry("status", "skipped");
    assertThat(Host.local().network().isFree(port)).isTrue();
  }

  @Test
  @Tag("slow")
  void aLengthInCharactersIsAWarningAndNotTheEnd() throws Exception {
    Homework.save(folder.resolve("FirstServer.java"), 0, "5");

    Execution.Ended ended = suite().run("servers: [{name: mine, source: FirstServer.java}]", SMOKE);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite().row("mine", "hello").get("warnings")).contains("15 instead of 5");
  }

  @Test
  void sourceThatDoesNotCompileIsRefusedWithItsOwnLine() throws Exception {
    Homework.save(folder.resolve("FirstServer.java"), 0, "noSuchName");

    Execution.Ended ended =
        suite().run("rounds: 1", "--add FirstServer.java --servers FirstServer");

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("FirstServer.java:14", "noSuchName").doesNotContain("\tat ");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void aJarJoinsTheTableWithTheSameFlags() throws Exception {
    Files.copy(JAR, folder.resolve("app.jar"));

    Execution.Ended ended =
        suite().run("servers: thread-per-request", SMOKE + "--add mine=app.jar");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite().rows())
        .extracting(row -> row.get("server"))
        .containsExactlyInAnyOrder("mine", "thread-per-request");
    assertThat(suite().warningsOf("mine")).doesNotContain(Warning.Kind.CONTRACT_FAULT);
    assertThat(ended.out()).contains("mine = app.jar");
    assertThat(
            Execution.run(
                    suite().command("servers: thread-per-request", "--add mine=app.jar --dry-run"))
                .out())
        .containsPattern("-Xmx512m.* -jar app.jar --port");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The command is a line for sh")
  @Tag("slow")
  void theJvmBehindAScriptIsWatchedAndEndedWithIt() throws Exception {
    FakeProgram.install(
        folder.resolve("app"),
        "start.sh",
        "echo $$ >pid; \"$JAVA\" -jar \"$JAR\" --port \"$1\"; echo ended");

    Execution.Ended ended =
        suite()
            .run(
                """
                servers:
                  - name: wrapped
                    command: ./start.sh {port}
                    directory: app
                    env: {JAVA: '%s', JAR: '%s'}
                    ready_path: /json
                """
                    .formatted(Jdk.current().java(), JAR),
                SMOKE);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    Map<String, String> row = suite().row("wrapped", "hello");
    assertThat(row.get("young_gcs")).isNotEmpty();
    assertThat(row.get("cpu_us_per_request")).isNotEmpty();
    assertThat(Double.parseDouble(row.get("rss_mb"))).as("more than a shell's").isGreaterThan(20);
    long script = Long.parseLong(Files.readString(folder.resolve("app/pid")).strip());
    await().until(() -> ProcessHandle.of(script).flatMap(left -> left.info().command()).isEmpty());
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs setsid")
  void aScriptThatLeavesItsServerBehindFailsAndThatServerIsEnded() throws Exception {
    Execution.Ended ended =
        suite().run("servers: [{name: daemon, command: 'sleep 600 & echo $! >>pids'}]", SMOKE);

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.err()).contains("It has to stay in the foreground.");
    for (String pid : Files.readAllLines(folder.resolve("pids"))) {
      await()
          .until(
              () ->
                  ProcessHandle.of(Long.parseLong(pid))
                      .flatMap(left -> left.info().command())
                      .isEmpty());
    }
  }

  @Test
  @Tag("slow")
  void aServerThatIsNoJvmHasEmptyGcCellsAndItsWorkersCpu() throws Exception {
    Needs.baseline("nginx");
    int port = FixedPorts.next();
    String folders =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(kind -> kind + "_temp_path tmp;")
            .collect(joining());
    Files.writeString(
        folder.resolve("nginx.conf"),
        """
        daemon off; pid nginx.pid; error_log stderr; events {}
        http { access_log off; %s
          server { listen 127.0.0.1:%d; location = / { return 201 hi; } location / { return 404; } } }
        """
            .formatted(folders, port));
    String suite =
        "scenarios: [hello, json]\n"
            + "servers: [{name: plain, command: 'PATH=$PATH:/usr/sbin; nginx -p ./ -c"
            + " nginx.conf'}]";

    assertThat(suite().run(suite, SMOKE + "--strict").exitCode()).isEqualTo(2);
    Execution.Ended ended = suite().run(suite, SMOKE);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    Map<String, String> row = suite().row("plain", "hello");
    assertThat(row)
        .containsEntry("status", "ok")
        .containsEntry("young_gcs", "")
        .containsEntry("alloc_bytes_per_request", "");
    assertThat(row.get("cpu_us_per_request")).isNotEmpty();
    assertThat(suite().warningsOf("plain")).doesNotContain(Warning.Kind.NO_JSTAT);
    assertThat(ended.err()).contains("plain answers GET /json with 404, so it cannot run json.");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Tag("slow")
  void aRunningServerIsMeasuredAloneAndLeftRunning(boolean withPid) throws Exception {
    try (TestServer server = TestServer.start("nio-reactor")) {
      String pid = withPid ? " --pid " + server.process().handle().pid() : "";

      Execution.Ended ended =
          suite().run("rounds: 1", SMOKE + "--url " + server.target().address() + pid);

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(suite().rows())
          .singleElement()
          .satisfies(
              row -> {
                assertThat(Stream.of("cpu_us_per_request", "rss_mb", "young_gcs").map(row::get))
                    .allMatch(cell -> cell.isEmpty() != withPid);
                assertThat(row.get("warnings")).contains("Already running").doesNotContain("jstat");
              });
      assertThat(server.answersWithin(Duration.ofSeconds(10))).isTrue();
    }
  }

  @Test
  @Tag("slow")
  void everyToolSendsAScenariosOwnRequest() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    String body = "{\"说\": \"a\\\\b <&> ]] $x\"}\r\n second line\n";
    Set<String> heard = ConcurrentHashMap.newKeySet();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/orders",
        exchange -> {
          Headers headers = exchange.getRequestHeaders();
          heard.add(
              exchange.getRequestMethod()
                  + headers.get("X-Token")
                  + headers.get("Content-Type")
                  + headers.getFirst("Host").replaceFirst(":.*", "")
                  + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          exchange.sendResponseHeaders(201, 4);
          exchange.getResponseBody().write("made".getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      Execution.Ended ended =
          suite()
              .run(
                  """
                  scenarios:
                    - name: order
                      method: PATCH
                      path: /orders
                      headers: {X-Token: 'a "b" \\c', content-type: application/json, host: shop.example}
                      body: %s
                      expect_status: 201
                      expect_body: made
                  requests: 20
                  """
                      .formatted(Json.MAPPER.writeValueAsString(body)),
                  "--preset smoke --connections 2 --tool wrk,ab,jmeter,builtin --url 127.0.0.1:"
                      + server.getAddress().getPort());

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(suite().rows())
          .hasSize(4)
          .allSatisfy(
              row -> assertThat(row).containsEntry("status", "ok").containsEntry("error_pct", "0"));
      assertThat(heard).containsExactly("PATCH[a \"b\" \\c][application/json]shop.example" + body);
    } finally {
      server.stop(0);
    }
  }

  @Test
  @Tag("slow")
  void headAndAnExpectedErrorCountAsRightAnswers() throws Exception {
    Execution.Ended ended =
        suite()
            .run(
                """
                servers: nio-reactor
                scenarios:
                  - {name: head, method: HEAD, path: /hello}
                  - {name: missing, path: /nowhere, expect_status: 404}
                """,
                "--preset smoke --connections 2");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite().rows())
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row).containsEntry("tool", "builtin").containsEntry("error_pct", "0"));
  }
}
