package dev.hellobench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.UnreadableOutputException;

/** What holds for the parser of every load tool: any text gives sane figures, or a refusal. */
final class ToolOutput {
  private ToolOutput() {}

  static void check(LoadTool tool, byte[] bytes) {
    try {
      Invariants.check(tool.parse(new String(bytes, UTF_8)));
    } catch (UnreadableOutputException e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }
}
