package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Status;
import dev.hellobench.micro.Jmh;
import dev.hellobench.micro.JmhTrial;
import dev.hellobench.micro.MicroBenchmark;
import dev.hellobench.micro.MicroResult;
import dev.hellobench.micro.MicroTiming;
import dev.hellobench.results.Preset;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The micro command with the real JMH, at lengths that say nothing of speed. */
@SideBySide
class MicroIT {
  @TempDir private Path directory;

  // JMH's lock against other JMHs is in the temporary folder, so each test gets its own.
  private String ownLock() {
    return "-Djava.io.tmpdir=" + directory;
  }

  private ProcessBuilder micro(String benchmarks, String preset) {
    return Execution.hellobench(
        directory, "micro", benchmarks, "--preset", preset, "--out", "run", "--jvm-arg", ownLock());
  }

  private MicroResult trial(String flag, Duration limit) {
    Jmh jmh =
        new Jmh(
            Execution.HOME, Jdk.current(), List.of(ownLock(), flag), MicroTiming.of(Preset.FULL));
    return new JmhTrial(jmh, MicroBenchmark.byName().get("pool"), limit)
        .run(new TrialFolder(directory, new ChildProcesses()));
  }

  @Test
  @Tag("slow")
  void aSmokeRunIsStoredAndReportWritesTheSameBytes() throws IOException {
    Execution.Ended ended = Execution.run(micro("parse-ours,virtual-thread", "smoke"));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    Path run = directory.resolve("run");
    List<Map<String, String>> rows = Csv.summaryOf(run);
    assertThat(Csv.number(rows.get(0), "wall_us_per_op")).isPositive();
    assertThat(Csv.number(rows.get(0), "cpu_us_per_op")).isPositive();
    assertThat(rows.get(1))
        .containsEntry("status", Runtime.version().feature() < 21 ? "skipped" : "ok");
    Path trial = run.resolve("trials/001-parse-ours");
    assertThat(trial.resolve("jmh.txt")).content().contains("-Xmx512m -XX:+UseParallelGC");
    assertThat(trial.resolve("commands.txt")).content().doesNotContain(Execution.HOME.toString());

    List<String> summaries = List.of("summary.md", "summary.csv", "summary.json");
    for (String name : summaries) {
      Files.move(run.resolve(name), directory.resolve(name));
    }
    assertThat(Execution.run(Execution.hellobench(directory, "report", "run")).out())
        .isEqualTo(ended.out());
    for (String name : summaries) {
      assertThat(run.resolve(name)).hasSameBinaryContentAs(directory.resolve(name));
    }
  }

  @Test
  void theCommandKnowsExactlyTheBenchmarksInTheJar() {
    String jar = Execution.HOME.resolve("harness/micro/target/micro.jar").toString();
    String listed = CommandOutput.ofSuccess(Jdk.current().java(), "-jar", jar, "-l").orElseThrow();

    assertThat(listed.lines().filter(line -> line.startsWith("dev.")))
        .containsExactlyInAnyOrderElementsOf(
            MicroBenchmark.byName().values().stream()
                .map(benchmark -> "dev.hellobench.micro." + benchmark.method())
                .toList());
  }

  @Test
  void anUnknownNameIsRefusedWithAGuess() throws IOException {
    Execution.Ended ended = Execution.run(micro("pol", "smoke"));

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("Did you mean 'pool'?");
    assertThat(directory.resolve("run")).doesNotExist();
  }

  @Test
  void aForkThatThrowsFailsItsBenchmarkWithTheCause() {
    MicroResult result = trial("-Djmh.executor=NONSENSE", Execution.PATIENCE);

    assertThat(result.status()).isEqualTo(Status.FAILED);
    assertThat(result.reason().orElseThrow().english()).contains("exit code 1: java.lang.");
  }

  @Test
  void aBenchmarkIsStoppedAtItsLimit() {
    assertThat(trial("-Xmx64m", Duration.ofMillis(1)).reason().orElseThrow().english())
        .contains("JMH was stopped");
  }

  @Test
  @Tag("slow")
  void aKilledHarnessLeavesNoJvmBehind() throws IOException {
    Path output = directory.resolve("run/trials/001-pool/jmh.txt");
    try (Execution harness = new Execution(micro("pool", "full"))) {
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> CommandOutput.read(output).contains("# Warmup Iter"));
      List<ProcessHandle> jvms = harness.handle().descendants().toList();
      try {
        assertThat(jvms).as("JMH and its fork").hasSize(2);

        harness.handle().destroyForcibly();

        await()
            .atMost(Execution.PATIENCE)
            .until(() -> jvms.stream().noneMatch(ProcessHandle::isAlive));
        assertThat(CommandOutput.read(output)).doesNotContain("Fork: 2 of");
      } finally {
        jvms.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }
}
