package dev.hellobench.fuzz;

import dev.hellobench.measure.load.jmeter.JMeter;
import dev.hellobench.testing.SavedOutputs;
import java.io.IOException;
import java.util.List;

/** JMeter's file of samples. */
public final class JtlFuzz {
  static final List<String> EXAMPLES =
      List.of(
          SavedOutputs.JTL,
          SavedOutputs.JTL
              + "1700000010100,7,Home,Non HTTP response code: ConnectException,\"a,\n"
              + "\"\"b\"\"\",Users 1-2,text,false,2\n",
          "2025/03/04 10:00:31.120;5;Home;500;Oops;Users 1-1;text;false\n"
              + "1700000000.123;5;Home;200;OK;Users 1-1;text;true\n");

  private JtlFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ToolOutput.check(new JMeter(), bytes);
  }
}
