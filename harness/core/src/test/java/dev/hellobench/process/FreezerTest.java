package dev.hellobench.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.testing.Execution;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FreezerTest {
  @TempDir Path folder;

  @Test
  void aFrozenProcessIsSilentUntilItThawsAndEndsWithItsFreezer() throws Exception {
    Workbench bench = new Workbench(folder, new Children());
    try (Conversation echo = bench.converse("Echo", new ProcessBuilder("cat"))) {
      try (Freezer freezer = new Freezer(echo.handle(), bench)) {
        freezer.freeze();
        echo.say("hello");
        assertThat(echo.hear(Duration.ofMillis(200))).isEmpty();

        freezer.thaw();
        assertThat(echo.hear(Execution.PATIENCE)).contains("hello");
        freezer.freeze();
      }
      await().atMost(Execution.PATIENCE).until(() -> !echo.handle().isAlive());
    }
  }
}
