package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.nio.file.ExtendedOpenOption;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only Windows does to a run. On Linux, {@code .ci/run} runs these under Wine. */
@EnabledOnOs(value = OS.WINDOWS, disabledReason = "Other systems have none of these faults")
@SideBySide
class WindowsIT {
  @TempDir Path folder;

  /** Like a virus scanner that never lets go. It also locks the CSV for Excel, as Excel does. */
  private void holdNewFiles(Map<Path, Closeable> held) {
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      for (Path file :
          files.filter(Files::isRegularFile).filter(each -> !held.containsKey(each)).toList()) {
        held.put(
            file,
            file.endsWith("summary-excel.csv")
                ? FileChannel.open(
                    file,
                    StandardOpenOption.READ,
                    ExtendedOpenOption.NOSHARE_WRITE,
                    ExtendedOpenOption.NOSHARE_DELETE)
                : new FileInputStream(file.toFile()));
      }
    } catch (IOException | UncheckedIOException goneMeanwhile) {
      // The next search finds the others.
    }
  }

  @Test
  void filesThatOtherProgramsHoldOpenCostNoTrial() throws Exception {
    SuiteRun suite = new SuiteRun(folder);
    ProcessBuilder command =
        suite.command(
            "servers: [{server: netty, args: [--tls]}]\nscenarios: [hello, json]\nconnections: 2\n",
            "--preset smoke");
    command.environment().put("TERM", "xterm");
    Map<Path, Closeable> held = new HashMap<>();
    try (Execution run = new Execution(command)) {
      await()
          .pollInSameThread()
          .pollInterval(Duration.ofMillis(200))
          .atMost(Execution.PATIENCE)
          .until(
              () -> {
                holdNewFiles(held);
                return !run.handle().isAlive();
              });
      Execution.Ended ended = run.awaitEnd();

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(ended.err()).contains("Cannot update", "summary-excel.csv");
      assertThat(ended.out()).contains("== json").doesNotContain("\033");
      assertThat(suite.rows()).extracting(row -> row.get("status")).containsExactly("ok", "ok");
    } finally {
      for (Closeable file : held.values()) {
        file.close();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"run --out a?b", "run --add mine=a<b.java", "run a|b.yaml"})
  void aPathThatWindowsRefusesIsNamed(String arguments) throws Exception {
    Execution.Ended ended = Execution.run(Execution.hellobench(folder, arguments.split(" ")));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err())
        .hasLineCount(1)
        .containsPattern("a[?<|]b")
        .contains("Windows allows none of");
  }
}
