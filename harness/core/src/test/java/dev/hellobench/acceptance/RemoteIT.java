package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Homework;
import dev.hellobench.testing.Leaks;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.ShopServer;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.testing.TestNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs over a real sshd, between hosts that share neither network, processes nor checkout. */
@Tag("slow")
@SideBySide
class RemoteIT {
  private static final String BRIEF = "duration: 1s\nwarmup: 0s\nrounds: 1\nconnections: 5\n";
  private static final String ENDLESS =
      "servers: nio-reactor\n"
          + "scenarios: sleep\n"
          + "connections: 5\n"
          + "duration: 100s\n"
          + "warmup: 0s\n"
          + "rounds: 1\n";

  @TempDir Path folder;
  private TestNetwork lab;

  @BeforeEach
  void build() throws IOException {
    lab = Needs.lab();
  }

  @AfterEach
  void tearDown() {
    if (lab != null) {
      lab.close();
    }
  }

  private SuiteRun suite(String name) throws IOException {
    return new SuiteRun(Files.createDirectories(folder.resolve(name)));
  }

  private Execution.Ended run(SuiteRun run, String suite, String options) throws IOException {
    return Execution.run(lab.atTheDesk(run.command(suite, options)));
  }

  private void awaitNothingOn(String host, int seconds) {
    await().atMost(Duration.ofSeconds(seconds)).until(() -> lab.programsOn(host).isEmpty());
  }

  private Map<Path, Object> filesOn(String host) throws IOException {
    Map<Path, Object> inodes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(lab.cacheOf(host))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jar")).toList()) {
        inodes.put(file, Files.getAttribute(file, "unix:ino"));
      }
    }
    return inodes;
  }

  @Test
  void serverAndLoadRunOnTheirOwnHostsWithAllProbes() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    boolean delayed = lab.delay("load1", Duration.ofMillis(10));
    SuiteRun run = suite("apart");

    Execution.Ended ended =
        run(
            run,
            "servers: nio-reactor\n" + BRIEF,
            "--server-host server --load-host load1 --tool wrk,ab,builtin");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(run.rows())
        .hasSize(3)
        .allSatisfy(
            row -> {
              assertThat(row).containsEntry("status", "ok").containsEntry("error_pct", "0");
              assertThat(
                      Stream.of(
                              "cpu_us_per_request",
                              "rss_mb",
                              "threads",
                              "young_gcs",
                              "tool_cpu_us_per_request")
                          .map(row::get))
                  .as("%s", row)
                  .doesNotContain("");
              assertThat(Double.parseDouble(row.get("p50_ms"))).isGreaterThan(delayed ? 9 : 0);
            });
    assertThat(ended.out()).contains("(for the server)", "Load from: 1 x ");
    assertThat(
            Files.readString(
                run.folder()
                    .resolve(
                        "out/" + run.stored().results().get(0).trial().folder() + "/commands.txt")))
        .contains(
            "# On server: Start the server",
            "--host " + TestNetwork.SERVER_ADDRESS,
            "# On server: Sample the collector",
            "# On load1: Measure");
    awaitNothingOn("server", 10);
    awaitNothingOn("load1", 10);
    try (Stream<Path> left = Files.list(lab.cacheOf("server"))) {
      assertThat(left.map(Path::toString)).noneMatch(name -> name.contains("work-"));
    }
  }

  @Test
  void aJarIsCopiedOnceAndAgainOnlyIfItIsDamaged() throws Exception {
    String suite =
        "servers: [{name: mine, source: First.java, port: 8801}]\ntools: builtin\n" + BRIEF;
    SuiteRun run = suite("first");
    Homework.save(run.folder().resolve("First.java"), 8801);
    Execution.Ended ended = run(run, suite, "--server-host server");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(run.row("mine", "hello").get("young_gcs")).isNotEmpty();
    Map<Path, Object> copied = filesOn("server");
    assertThat(copied).hasSize(1);

    // It ends after the copying, since its folder cannot be made.
    String copyOnly = "--server-host server --out First.java/out";
    assertThat(run(run, suite, copyOnly).err()).contains("cannot write to");
    assertThat(filesOn("server")).isEqualTo(copied);

    Path jar = copied.keySet().iterator().next();
    byte[] whole = Files.readAllBytes(jar);
    Files.write(jar, Arrays.copyOf(whole, 100));
    run(run, suite, copyOnly);
    assertThat(jar).hasBinaryContent(whole);
  }

  @Test
  void aCommandsWordsReachTheOtherHostAsTheyAre() throws Exception {
    SuiteRun run = suite("words");

    Execution.Ended ended =
        run(
            run,
            """
            servers:
              - name: echo
                command: [sh, -c, 'printf "%s|" "$@" "$ODD"; exit 3', sh, "a b", "$(id) `id`; 'x' \\"y\\" *"]
                env: {ODD: "$HOME&{host}"}
            tools: builtin
            """
                + BRIEF,
            "--server-host server");

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.err())
        .contains(
            "exit code 3", "a b|$(id) `id`; 'x' \"y\" *|$HOME&" + TestNetwork.SERVER_ADDRESS + "|");
  }

  @Test
  void aHostWhoseKeyIsUnknownIsRefused() throws Exception {
    Execution.Ended ended = run(suite("stranger"), BRIEF, "--server-host stranger");

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("Host key verification failed", "Make 'ssh stranger' work");
    assertThat(lab.cacheOf("server")).doesNotExist();
  }

  @Test
  void twoEnginesShareTheLoadAndTheirSamplesAreMerged() throws Exception {
    SuiteRun run = suite("engines");

    // Five connections with ten requests each, of which one host has three and the other two.
    Execution.Ended ended =
        run(
            run,
            "servers: nio-reactor\n"
                + "requests: 50\n"
                + "connections: 5\n"
                + "duration: 60s\n"
                + "warmup: 0s\n"
                + "rounds: 1",
            "--load-host load1,load2");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    TrialResult result = run.stored().results().get(0);
    assertThat(result.measurement().orElseThrow().load().ok()).isEqualTo(50);
    List<String> samples =
        Files.readAllLines(run.folder().resolve("out/" + result.trial().folder() + "/jmeter.jtl"));
    assertThat(samples).filteredOn(row -> row.contains(",load1,")).hasSize(30);
    assertThat(samples).filteredOn(row -> row.contains(",load2,")).hasSize(20);
    assertThat(ended.out()).contains("Load from: 2 x ");

    awaitNothingOn("load2", 10);
  }

  @Test
  @Tag("weekly")
  void aPulledCableFailsTheTrialAndEndsAllThatRanBehindIt() throws Exception {
    SuiteRun run = suite("cable");
    try (Execution harness =
        new Execution(
            lab.atTheDesk(run.command(ENDLESS, "--server-host server --load-host load1,load2")))) {
      Path samples =
          run.folder().resolve("out/trials/001-nio-reactor-sleep-jmeter-c5-r1/jmeter.txt");
      await()
          .atMost(Execution.PATIENCE)
          .until(
              () ->
                  CommandOutput.read(samples).contains("Remote engines have been started:[1")
                      || !harness.handle().isAlive());
      assertThat(lab.listenersOn("load2"))
          .as(harness.err())
          .filteredOn(address -> !address.endsWith(":22"))
          .isNotEmpty()
          .allMatch(address -> address.contains("127.0.0.1"));

      lab.pullCable("load2");

      Execution.Ended ended = harness.awaitEnd();
      assertThat(ended.exitCode()).isEqualTo(1);
      assertThat(ended.err()).contains("the JMeter engine on load2 was lost");
      assertThat(run.row("nio-reactor", "sleep"))
          .containsEntry("status", "failed")
          .containsEntry("ok_rps", "");
      assertThat(run.stored().results().get(0).machineFault())
          .contains(TrialResult.MachineFault.HOST_LOST);
      assertThat(ended.err()).contains("hellobench run --resume out");
      awaitNothingOn("load2", 30);
      awaitNothingOn("server", 10);
    }
  }

  @Test
  void aHostThatWasStoppedHasItsTrialMeasuredAgainAndGetsItsSecrets() throws Exception {
    SuiteRun run = suite("stopped");
    String suite =
        BRIEF.replace("1s", "2s")
            + "servers: [{name: nio-reactor, jvm_args: [-Dpassword=%1$s]}]\nscenarios: [{name: own, path: /hello, headers: {X-Key: %1$s-of-the-shop}}]"
                .formatted(ShopServer.MARK);
    try (Execution harness =
        new Execution(lab.atTheDesk(run.command(suite, "--server-host server")))) {
      await().atMost(Execution.PATIENCE).until(() -> lab.runs("server", " -gc "));
      assertThat(lab.runs("server", "-Dpassword=" + ShopServer.MARK)).isTrue();

      lab.stopFor("server", Duration.ofMillis(2500));

      Execution.Ended ended = harness.awaitEnd();
      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(ended.err()).contains("slept or was stopped");
      assertThat(Leaks.in(run.folder().resolve("out"), ShopServer.MARK)).isEmpty();
    }
  }

  @Test
  void aKilledHarnessLeavesNothingRunningOnAnyHost() throws Exception {
    try (Execution harness =
        new Execution(
            lab.atTheDesk(
                suite("killed")
                    .command(ENDLESS, "--server-host server --load-host load1 --tool builtin")))) {
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> lab.runs("server", " -gc ") && lab.runs("load1", "generator.jar"));

      lab.programsOn("desk").stream()
          .filter(process -> process.info().command().orElse("").endsWith("java"))
          .forEach(ProcessHandle::destroyForcibly);

      harness.awaitEnd();
      awaitNothingOn("server", 10);
      awaitNothingOn("load1", 10);
    }
  }
}
