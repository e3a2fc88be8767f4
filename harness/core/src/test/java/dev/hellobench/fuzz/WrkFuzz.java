package dev.hellobench.fuzz;

import dev.hellobench.measure.load.tools.Wrk;
import dev.hellobench.testing.SavedOutputs;
import java.io.IOException;
import java.util.List;

/** wrk's report. */
public final class WrkFuzz {
  static final List<String> EXAMPLES =
      List.of(
          SavedOutputs.WRK,
          SavedOutputs.WRK.replace(
              "Requests/sec",
              "  Socket errors: connect 1, read 97, write 2, timeout 5\n"
                  + "  Non-2xx or 3xx responses: 25\n"
                  + "Requests/sec"));

  private WrkFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ToolOutput.check(new Wrk(), bytes);
  }
}
