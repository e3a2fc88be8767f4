package dev.hellobench.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.ShopServer;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs whose figures would look fine, and be false. */
@SideBySide
@Tag("slow")
class WrongResultsIT {
  private static final String SMOKE = "--preset smoke --no-pin --jvm-arg=-XX:TieredStopAtLevel=1 ";

  @TempDir Path folder;
  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  @Test
  void wrongAnswersUnderLoadFailTheRowWhicheverToolMeasures() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    ShopServer.jarIn(folder);

    Execution.Ended run =
        suite.run(
            """
            parts:
              - name: body
                servers: [{name: shop, jar: shop.jar}]
                scenarios: [{name: body, path: /crowded-body, expect_body: OK}]
                tools: [wrk, ab]
              - name: login
                servers: [{name: lenient, jar: shop.jar, expect_faults: true}]
                scenarios: [{name: login, path: /crowded-login}]
                tools: [wrk, ab]
              - {name: default, servers: shop, scenarios: login}
            """,
            SMOKE + "--connections 20");

    assertThat(run.exitCode()).as(run.err()).isOne();
    assertThat(suite.rows())
        .extracting(row -> String.join(" ", row.get("part"), row.get("tool"), row.get("status")))
        .containsExactly(
            "body wrk failed",
            "body ab failed",
            "login wrk failed",
            "login ab ok",
            "default builtin failed");
    assertThat(suite.row("shop", "wrk")).containsEntry("ok_rps", "").containsEntry("error_pct", "");
    assertThat(suite.row("lenient", "wrk").get("reason"))
        .contains("of the answers were wrong", "302", "wrk counted");
    assertThat(Double.parseDouble(suite.row("lenient", "ab").get("error_pct")))
        .as("ab counts redirects itself")
        .isGreaterThan(50);
  }

  private static void signal(String name, List<ProcessHandle> processes) {
    String ids = processes.stream().map(process -> " " + process.pid()).collect(joining());
    Host.local().run(List.of("sh", "-c", "kill -s " + name + ids));
  }

  /** As a laptop's lid does, once the file shows that the load has begun. */
  private static void stopOnce(Execution command, Path file, String text)
      throws InterruptedException {
    await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Execution.PATIENCE)
        .until(() -> CommandOutput.read(file).contains(text));
    List<ProcessHandle> all =
        Stream.concat(Stream.of(command.handle()), command.handle().descendants()).toList();
    signal("STOP", all);
    try {
      Thread.sleep(2500);
    } finally {
      signal("CONT", all);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGSTOP")
  void aTrialDuringWhichTheMachineStoppedIsMeasuredAgain() throws Exception {
    Path commands = folder.resolve("out/trials/001-nio-reactor-sleep-builtin-c4-r1/commands.txt");
    try (Execution run =
        new Execution(
            suite.command(
                "servers: nio-reactor\nscenarios: sleep",
                SMOKE + "--connections 4 --duration 3s"))) {
      stopOnce(run, commands, "# Measure");
      Execution.Ended ended = run.awaitEnd();

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(ended.err()).contains("slept or was stopped");
    }
    assertThat(Double.parseDouble(suite.row("nio-reactor", "sleep").get("max_ms")))
        .isLessThan(2000);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGSTOP")
  void soIsAGatesPair() throws Exception {
    String jar = Execution.HOME.resolve("servers/nio-reactor/target/nio-reactor.jar").toString();
    String options =
        " --pairs 3 --duration 1s --warmup 0s --no-pin --threshold 9000% --on-undecided pass --out"
            + " out";
    try (Execution gate =
        new Execution(
            Execution.hellobench(
                folder,
                Stream.concat(
                        Stream.of("gate", "--baseline", jar, "--candidate", jar),
                        Stream.of(options.strip().split(" ")))
                    .toArray(String[]::new)))) {
      stopOnce(
          gate, folder.resolve("out/pairs/01-nio-reactor-hello-p1/baseline/turns.txt"), "Time");

      gate.awaitSaying("slept or was stopped");
      GateFolder stored = new GateFolder(folder.resolve("out"));
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> stored.read().cases().stream().anyMatch(match -> !match.pairs().isEmpty()));
      assertThat(folder.resolve("out/pairs/01-nio-reactor-hello-p1-attempt2")).isDirectory();
    }
  }

  @Test
  void copiedAndDamagedTrialsAreNamedLeftOutAndMeasuredAgain() throws Exception {
    suite.run("servers: nio-reactor\nscenarios: hello", SMOKE + "--rounds 2");
    Path first = folder.resolve("out/trials/001-nio-reactor-hello-builtin-c40-r1");
    Path second = folder.resolve("out/trials/002-nio-reactor-hello-builtin-c40-r2/result.json");
    String kept = Files.readString(first.resolve("result.json"));
    Folders.copy(first, Path.of(first + " - Copy"));
    Files.writeString(second, kept.substring(0, 200));
    Files.writeString(folder.resolve("out/progress.json"), "{\"spent\":");

    Execution.Ended report = Execution.run(Execution.hellobench(folder, "report", "out"));

    assertThat(report.exitCode()).isZero();
    assertThat(report.err())
        .contains(" - Copy is a copy", "result.json is damaged", "progress.json is damaged");
    assertThat(suite.row("nio-reactor", "hello")).containsEntry("rounds", "1");

    Execution.Ended resumed = Execution.run(suite.resuming(""));

    assertThat(resumed.err()).contains("result.json is damaged", "To go: 1 trial");
    assertThat(suite.row("nio-reactor", "hello")).containsEntry("rounds", "2");
    assertThat(first.resolve("result.json")).hasContent(kept);
  }

  @Test
  void aCertificateIsVerifiedUnlessInsecureIsGiven() throws Exception {
    try (TestServer tls = TestServer.start("netty", "--tls")) {
      String byUrl =
          "servers: [{name: remote, url: '" + tls.target().address() + "'}]\nscenarios: hello";

      Execution.Ended refused = suite.run(byUrl, SMOKE);
      Execution.Ended insecure = suite.run(byUrl, SMOKE + "--insecure");

      assertThat(refused.exitCode()).isEqualTo(2);
      assertThat(refused.err()).contains("--insecure");
      assertThat(insecure.exitCode()).as(insecure.err()).isZero();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Only there is the owner of the port checked")
  void aCommandWhoseServerRunsElsewhereIsNotShownWithItsOwnCpuAndMemory() throws Exception {
    // Like 'docker run', it only asks a daemon to start the server. This test is the daemon.
    Path asked = folder.resolve("asked");
    String boxed =
        "servers: [{name: boxed, command: 'echo {port} >> asked; sleep 100'}]\nscenarios: hello";
    try (Execution run = new Execution(suite.command(boxed, SMOKE));
        Execution forTheSurvey = startWhenAsked(asked, 0);
        Execution forTheTrial = startWhenAsked(asked, 1)) {
      assertThat(run.awaitEnd().exitCode()).as(run.err()).isZero();
    }

    assertThat(suite.row("boxed", "hello"))
        .containsEntry("status", "ok")
        .containsEntry("rss_mb", "")
        .containsEntry("threads", "");
  }

  private static Execution startWhenAsked(Path asked, int line) throws IOException {
    await()
        .atMost(Execution.PATIENCE)
        .until(() -> CommandOutput.read(asked).lines().count() > line);
    String jar = Execution.HOME.resolve("servers/nio-reactor/target/nio-reactor.jar").toString();
    return new Execution(
        new ProcessBuilder(
            Jdk.current().java(), "-jar", jar, "--port", Files.readAllLines(asked).get(line)));
  }

  @Test
  void aGateTrustsTheCertificateOfOurOwnServerAlone() throws Exception {
    Path ours =
        Files.copy(
            Execution.HOME.resolve("servers/netty/target/netty.jar"), folder.resolve("ours.jar"));
    Path theirs = Files.copy(ours, folder.resolve("theirs.jar"));
    Path main =
        Files.writeString(
            folder.resolve("Theirs.java"),
            "class Theirs { public static void main(String[] a) throws Exception {"
                + " dev.hellobench.netty.NettyServer.main(a); } }");
    ShopServer.tool("javac", "-proc:none", "-cp", ours.toString(), main.toString());
    ShopServer.tool(
        "jar", "ufe", theirs.toString(), "Theirs", "-C", folder.toString(), "Theirs.class");
    String gate =
        "gate --baseline %1$s.jar --candidate %1$s.jar --out %1$s --server-arg=--tls --duration 1s"
            + " --warmup 0s --no-pin";

    Execution.Ended refused =
        Execution.run(Execution.hellobench(folder, gate.formatted("theirs").split(" ")));

    assertThat(refused.exitCode()).isOne();
    assertThat(refused.out().replaceAll("\\s+", " ")).contains("cannot be verified", "--insecure");
    try (Execution trusting =
        new Execution(Execution.hellobench(folder, gate.formatted("ours").split(" ")))) {
      Path turns = folder.resolve("ours/pairs/01-ours-hello-p1/baseline/turns.txt");
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> Files.exists(turns) || !trusting.handle().isAlive());
      assertThat(turns).as(trusting.out()).exists();
    }
  }
}
