package dev.hellobench.fuzz;

import dev.hellobench.measure.load.tools.Sb;
import dev.hellobench.testing.SavedOutputs;
import java.io.IOException;
import java.util.List;

/** sb's report. */
public final class SbFuzz {
  static final List<String> EXAMPLES =
      List.of(
          SavedOutputs.SB,
          SavedOutputs.SB.replace(
              "Status 200", "Status 303:    30\nStatus 503:    10\nStatus 200"));

  private SbFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ToolOutput.check(new Sb(), bytes);
  }
}
