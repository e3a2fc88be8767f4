package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** The harness is stopped in mid-run, and the run is carried on. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
@SideBySide
@Tag("slow")
class ResumeIT {
  private static final String SUITE = "servers: single-thread\nscenarios: [hello, json]";

  /** The first trial ends at once. The second hangs in the load tool, the first time. */
  private static final String STALLING_ONCE =
      """
      cd ../../..
      echo >> loads
      if [ $(wc -l < loads) = 2 ]; then trap '' INT TERM; echo $$ > stalled; exec sleep 100; fi
      """
          + FakeProgram.SB_SUMMARY;

  @TempDir Path folder;
  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  private ProcessHandle awaitStalledTool() throws IOException {
    Path file = folder.resolve("stalled");
    await().atMost(Execution.PATIENCE).until(() -> file.toFile().length() > 0);
    return ProcessHandle.of(Long.parseLong(Files.readString(file).strip())).orElseThrow();
  }

  private void assertOnlyTheSecondTrialIsResumed(String options) throws IOException {
    Map<String, String> before = suite.resultFiles();
    assertThat(before).hasSize(1);

    Execution.Ended resumed = Execution.run(suite.resuming(options));

    assertThat(resumed.exitCode()).as(resumed.err()).isZero();
    assertThat(resumed.err()).contains("Stored: 1 trial. To go: 1 trial");
    assertThat(suite.resultFiles()).hasSize(2).containsAllEntriesOf(before);
    assertThat(Files.readAllLines(folder.resolve("loads"))).hasSize(3);
    assertThat(suite.rows()).extracting(row -> row.get("status")).containsExactly("ok", "ok");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void aSignalEndsTheChildrenAndLeavesAReportToResumeFrom(String signal) throws Exception {
    ProcessBuilder command = suite.commandWithSb(STALLING_ONCE, SUITE, "");
    // A build in the background ignores Ctrl-C, and so would all that it starts.
    command.command().addAll(0, List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV"));
    try (Execution run = new Execution(command)) {
      awaitStalledTool();
      List<ProcessHandle> children = run.handle().descendants().toList();
      assertThat(children).as("server, jstat, tool and generator").hasSize(4);

      assertThat(
              CommandOutput.ofSuccess("sh", "-c", "kill -s " + signal + " " + run.handle().pid()))
          .isPresent();

      Execution.assertAllEndWithin(Duration.ofSeconds(5), children);
      assertThat(run.awaitEnd().err())
          .contains("Interrupted", "hellobench run --resume out")
          .doesNotContain("Exception");
    }
    assertThat(suite.rows()).extracting(row -> row.get("status")).containsExactly("ok", "skipped");
    assertThat(folder.resolve("out/report.html")).isNotEmptyFile();
    assertOnlyTheSecondTrialIsResumed(signal.equals("INT") ? "" : "suite.yaml --out out --tool sb");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs setsid")
  void whatAKilledHarnessStartedEndsByItselfEvenIfNobodyCollectsTheHarness() throws Exception {
    ProcessBuilder command =
        Execution.hellobench(
            folder,
            "run",
            "--preset",
            "smoke",
            "--servers",
            "nio-reactor",
            "--scenario",
            "hello",
            "--tool",
            "builtin",
            "--duration",
            "100s",
            "--out",
            "out");
    command.command().addAll(0, List.of("sh", "-c", "\"$@\" & exec sleep 100", "sh"));
    try (Execution parent = new Execution(command)) {
      Path turns = folder.resolve("out/trials/001-nio-reactor-hello-builtin-c40-r1/turns.txt");
      await().atMost(Execution.PATIENCE).until(() -> turns.toFile().length() > 0);
      ProcessHandle harness = parent.handle().children().findAny().orElseThrow();
      List<ProcessHandle> children = harness.descendants().toList();
      assertThat(children).as("server, generator and jstat").hasSize(3);

      harness.destroyForcibly();

      Execution.assertAllEndWithin(Duration.ofSeconds(10), children);
    }
    assertThat(Execution.run(Execution.hellobench(folder, "report", "out")).exitCode()).isZero();
  }

  @Test
  void aChangedBuildMachineOrChoiceIsRefusedByName() throws Exception {
    Path jar =
        Files.copy(
            Execution.HOME.resolve("servers/single-thread/target/single-thread.jar"),
            folder.resolve("mine.jar"));
    Execution.Ended first =
        Execution.run(
            suite.commandWithSb(
                FakeProgram.SB_SUMMARY,
                "servers: [{name: mine, jar: mine.jar}]\nscenarios: hello",
                ""));
    assertThat(first.exitCode()).as(first.err()).isZero();
    Map<String, String> before = suite.resultFiles();
    Files.copy(
        Execution.HOME.resolve("servers/fixed-pool/target/fixed-pool.jar"),
        jar,
        StandardCopyOption.REPLACE_EXISTING);
    ProcessBuilder onMoreCores = suite.resuming("");
    onMoreCores.command().add(1, "-XX:ActiveProcessorCount=999");

    Execution.Ended changed = Execution.run(onMoreCores);
    Execution.Ended longer = Execution.run(suite.resuming("--duration 9s"));
    Execution.Ended over = suite.run("servers: netty", "");

    assertThat(List.of(changed, longer, over)).allMatch(ended -> ended.exitCode() == 2);
    assertThat(changed.err())
        .contains("Build of mine: was ", "Cores: was ", "is now 999")
        .doesNotContain("Build of hellobench");
    assertThat(longer.err()).contains("Remove --duration");
    assertThat(over.err()).contains("already holds a run");
    assertThat(suite.resultFiles()).isEqualTo(before);
  }

  /** The resumed runs are killed too. Once a run is whole, the next kills go to a new one. */
  @Test
  @Tag("weekly")
  void afterKillsAtTwentySeededMomentsEveryTrialIsThereExactlyOnce() throws Exception {
    Random random = new Random(9);
    int kills = 0;
    FakeProgram.installRuntime(folder.resolve("runtime")); // jstat would double the time.
    for (int number = 1; kills < 20; number++) {
      suite = new SuiteRun(Files.createDirectory(folder.resolve("run-" + number)));
      ProcessBuilder command =
          suite.commandWithSb(FakeProgram.SB_SUMMARY, SUITE, "--rounds 2 --jdk ../runtime");
      Map<String, String> kept = Map.of();
      while (isKilled(
          command, kills < 20 ? Duration.ofMillis(random.nextInt(3500)) : Execution.PATIENCE)) {
        kills++;
        assertThat(suite.resultFiles().entrySet()).containsAll(kept.entrySet());
        kept = suite.resultFiles();
        command = suite.resuming("");
      }
      assertThat(suite.resultFiles().entrySet()).containsAll(kept.entrySet());
      assertWhole();
    }
    assertThat(Execution.run(suite.resuming("--dry-run")).err()).contains("give its --jdk again");
    assertThat(Execution.run(suite.resuming("--dry-run --jdk ../runtime")).out())
        .contains("To go: 0 trials", "single-thread.jar");
  }

  /** Runs the suite to its end, and then changes its run.json. */
  private void runAndEdit(Consumer<ObjectNode> edit) throws IOException {
    FakeProgram.installRuntime(folder.resolve("runtime"));
    Execution.Ended first =
        Execution.run(suite.commandWithSb(FakeProgram.SB_SUMMARY, SUITE, "--jdk=runtime --no-pin"));
    assertThat(first.exitCode()).as(first.err()).isZero();
    Path file = folder.resolve("out/run.json");
    ObjectNode record = (ObjectNode) Json.MAPPER.readTree(file);
    edit.accept(record);
    Files.writeString(file, Json.write(record));
  }

  @Test
  void aRunWithoutAStoredSetUpNeedsItsSetUpOptionsAgain() throws Exception {
    runAndEdit(record -> record.remove("setup"));
    Files.delete(
        folder
            .resolve("out")
            .resolve(suite.stored().results().get(1).trial().folder())
            .resolve("result.json"));

    assertThat(Execution.run(suite.resuming("")).err()).contains("give its --jdk again");
    assertThat(Execution.run(suite.resuming("--jdk other")).err()).contains("Remove --jdk");
    Execution.Ended resumed = Execution.run(suite.resuming("--jdk runtime"));

    assertThat(resumed.exitCode()).as(resumed.err()).isZero();
    assertThat(suite.resultFiles()).hasSize(2);
  }

  @Test
  void aDryRunNeverTriesAStoredJdkThatTheUserHasNotGiven() throws Exception {
    runAndEdit(record -> record.withObject("setup").put("jdk", "other"));

    assertThat(Execution.run(suite.resuming("--dry-run")).err())
        .contains("--jdk other", "give its --jdk again");
    assertThat(Execution.run(suite.resuming("--dry-run --jdk runtime")).err())
        .contains("Remove --jdk");
  }

  @Test
  void aZippedRunMustBeUnpackedFirst() throws Exception {
    Files.copy(
        Execution.HOME.resolve("results/reference/run.zip"),
        Files.createDirectory(folder.resolve("out")).resolve("run.zip"));

    Execution.Ended refused = Execution.run(suite.resuming(""));

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("Unpack it");
  }

  private static boolean isKilled(ProcessBuilder command, Duration after) throws Exception {
    try (Execution session = new Execution(command)) {
      session.awaitSaying(" in about ");
      session
          .handle()
          .onExit()
          .completeOnTimeout(null, after.toMillis(), TimeUnit.MILLISECONDS)
          .join();
      session.handle().destroyForcibly();
      Execution.Ended ended = session.awaitEnd();
      assertThat(ended.exitCode()).as(ended.err()).isIn(0, 128 + 9);
      return ended.exitCode() != 0;
    }
  }

  private void assertWhole() throws IOException {
    StoredRun run = suite.stored();
    List<Trial> planned =
        run.record().plan().passes().stream().flatMap(pass -> pass.trials().stream()).toList();
    assertThat(run.results())
        .hasSize(4)
        .allMatch(result -> result.status() == Status.OK)
        .extracting(TrialResult::trial)
        .isEqualTo(planned);
    assertThat(suite.folder().resolve("out/trials").toFile().list()).hasSize(4);
    for (Trial trial : planned) {
      assertThat(suite.folder().resolve("out").resolve(trial.folder()).resolve("sb.txt"))
          .content()
          .containsOnlyOnce("Finished!");
    }
    assertThat(suite.rows()).extracting(row -> row.get("rounds")).containsExactly("2", "2");
  }
}
