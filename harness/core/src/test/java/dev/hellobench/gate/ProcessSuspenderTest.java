package dev.hellobench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.testing.Execution;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ProcessSuspenderTest {
  @TempDir Path folder;

  @Test
  void aFrozenProcessIsSilentUntilItThawsAndEndsWithItsFreezer() throws Exception {
    TrialFolder trialFolder = new TrialFolder(folder, new ChildProcesses());
    try (InteractiveProcess echo =
        trialFolder.startInteractive("Echo", new ProcessBuilder("cat"))) {
      try (ProcessSuspender suspender = new ProcessSuspender(echo.handle(), trialFolder)) {
        suspender.suspend();
        echo.writeLine("hello");
        assertThat(echo.readLine(Duration.ofMillis(200))).isEmpty();

        suspender.resume();
        assertThat(echo.readLine(Execution.PATIENCE)).contains("hello");
        suspender.suspend();
      }
      await().atMost(Execution.PATIENCE).until(() -> !echo.handle().isAlive());
    }
  }
}
