package dev.hellobench.fuzz;

import dev.hellobench.measure.load.tools.Ab;
import dev.hellobench.testing.SavedOutputs;
import java.io.IOException;
import java.util.List;

/** ab's report. */
public final class AbFuzz {
  static final List<String> EXAMPLES =
      List.of(
          SavedOutputs.AB,
          SavedOutputs.AB.replace(
              "Failed requests:        0",
              "Failed requests: 9\n"
                  + "   (Connect: 1, Receive: 2, Length: 4, Exceptions: 2)\n"
                  + "Non-2xx responses: 3"));

  private AbFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ToolOutput.check(new Ab(), bytes);
  }
}
