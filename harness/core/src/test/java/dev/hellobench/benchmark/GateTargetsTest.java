package dev.hellobench.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@SideBySide
class GateTargetsTest {
  @Test
  void theDocsShowWhatTheStoredGatesGive() throws IOException {
    assertThat(Files.readString(Execution.HOME.resolve("docs/ci.md")))
        .contains(new GateTargets(Execution.HOME.resolve("results/gate")).tables());
  }
}
