package dev.hellobench.fuzz;

import dev.hellobench.measure.load.tools.Builtin;
import java.io.IOException;
import java.util.List;

/** The generator's line of JSON. */
public final class BuiltinFuzz {
  static final List<String> EXAMPLES = List.of(Corpus.captured("builtin/open-loop.json"));

  private BuiltinFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ToolOutput.check(new Builtin(), bytes);
  }
}
