package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hellobench.host.Programs;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs with a script in the place of sb, which needs no load tool to be installed. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
@SideBySide
class FakeToolIT {
  @TempDir Path folder;

  private ProcessBuilder runWith(String script, String options) throws IOException {
    FakeProgram.install(folder.resolve("bin"), "sb", script);
    return FakeProgram.firstOnPath(
        folder.resolve("bin"),
        Execution.hellobench(
            folder,
            ("run --preset smoke --servers single-thread --tool sb --out out " + options)
                .split(" ")));
  }

  private List<Map<String, String>> rows() throws IOException {
    return Csv.summaryOf(folder.resolve("out"));
  }

  /** The first trial ends at once. The second hangs in the load tool. */
  private Execution runIntoItsSecondTrial() throws IOException {
    Execution run =
        new Execution(
            runWith(
                "if [ -e ../../once ]; then echo > ../../twice; exec sleep 60; fi\n"
                    + "touch ../../once\n"
                    + FakeProgram.SB_SUMMARY,
                "--scenario hello,json"));
    await().atMost(Execution.PATIENCE).until(() -> Files.exists(folder.resolve("out/twice")));
    return run;
  }

  @Test
  void sbGetsItsFlagsAndItsRateComesFromItsLog() throws Exception {
    Execution.Ended ended =
        Execution.run(
            runWith(
                "echo \"$@\" > ../../args\n" + FakeProgram.SB_SUMMARY + FakeProgram.SB_LOG,
                "--scenario hello,hello-close"));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(folder.resolve("out/args"))
        .content()
        .matches("-u http://127.0.0.1:\\d+/hello -c 40 -N 1 -B -F sb-report\n");
    assertThat(rows().get(0))
        .containsAllEntriesOf(
            Map.of(
                "ok_rps",
                "995",
                "reported_rps",
                "200",
                "error_pct",
                "0.5",
                "p99_ms",
                "4",
                "p50_ms",
                ""));
    assertThat(rows().get(1)).containsEntry("status", "skipped");
  }

  @Test
  @Tag("slow")
  void sbIsRepeatedWhenItEndsEarlyAndItsCpuIsFoundBehindAShim() throws Exception {
    String script =
        """
        echo >> attempts; case $(wc -l < attempts) in
          *1) echo '---Finished!---'; exit;;
          *2) printf -- '---Finished!---\\nStatus 200: 6\\nRPS: 5.9 (requests/second)\\n'; exit;;
        esac
        sh -c 'printf "1 (RPS: 1)"; while :; do :; done' & sleep 3; kill $!
        """;
    Execution.Ended ended =
        Execution.run(
            runWith(script + FakeProgram.SB_SUMMARY + FakeProgram.SB_LOG, "--scenario hello"));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(rows().get(0)).containsEntry("ok_rps", "995");
    Measurement measured =
        new SuiteRun(folder).stored().results().get(0).measurement().orElseThrow();
    assertThat(measured.tool().orElseThrow().cpu()).isGreaterThan(Duration.ofMillis(30));
    assertThat(folder.resolve("out/trials/001-single-thread-hello-sb-c40-r1/sb-ended-early.txt"))
        .content()
        .contains("RPS: 5.9");
  }

  @Test
  @Tag("slow")
  void aRepeatOfSbThatCannotBePinnedFailsTheTrial() throws Exception {
    assumeTrue(Cores.split().isPresent(), "This machine cannot pin");
    Path repeats = folder.resolve("repeats");
    FakeProgram.install(
        folder.resolve("bin"),
        "taskset",
        "[ ! -e '%s' ] && exec '%s' \"$@\"\n"
            .formatted(repeats, Programs.onPath("taskset").orElseThrow()));
    String script =
        """
        if [ ! -e once ]; then touch once; echo '---Finished!---'; exit; fi
        touch '%s'; printf '1 (RPS: 1)'; exec sleep 60
        """
            .formatted(repeats);

    assertThat(Execution.run(runWith(script, "--scenario hello")).exitCode()).isEqualTo(1);
    assertThat(rows().get(0).get("reason")).contains("taskset could not move sb to its cores");
  }

  @Test
  @Tag("slow")
  void sbThatAlwaysEndsEarlyFailsTheTrial() throws Exception {
    Execution.Ended ended = Execution.run(runWith("echo '---Finished!---'", "--scenario hello"));
    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(rows().get(0).get("reason")).contains("sb stopped right after its start, 5 times");
  }

  @Test
  @Tag("slow")
  void aToolThatExitsWellWithoutAResultFailsTheTrialAndItsOutputIsKept() throws Exception {
    Execution.Ended ended =
        Execution.run(runWith("echo 'Error Code: BadFormat'", "--scenario hello"));
    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(rows().get(0).get("reason")).contains("sb gave no result", "Error Code: BadFormat");
    assertThat(folder.resolve("out/trials/001-single-thread-hello-sb-c40-r1/sb.txt"))
        .hasContent("Error Code: BadFormat");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux can pin to cores")
  @Tag("slow")
  void serverAndToolAreOnTheCoresThatTheRunRecords() throws Exception {
    try (Execution run = runIntoItsSecondTrial()) {
      Optional<Pinning> pinning = RunFolder.open(folder.resolve("out")).read().record().pinning();
      assumeTrue(pinning.isPresent(), "This machine cannot pin");
      for (ProcessHandle child : run.handle().children().toList()) {
        boolean isServer = child.info().commandLine().orElseThrow().contains("single-thread.jar");
        String cores =
            CommandOutput.ofSuccess("taskset", "-p", Long.toString(child.pid()))
                .orElseThrow()
                .replaceAll(".*: |,", "");
        BigInteger mask = new BigInteger(cores, 16);
        assertThat(IntStream.range(0, mask.bitLength()).filter(mask::testBit))
            .containsExactlyInAnyOrderElementsOf(
                isServer ? pinning.get().serverCores() : pinning.get().toolCores());
      }
    }
  }
}
