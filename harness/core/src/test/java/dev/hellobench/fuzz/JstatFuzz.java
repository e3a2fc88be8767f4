package dev.hellobench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.measure.probe.gc.GcSamples;
import dev.hellobench.measure.probe.gc.JstatRow;
import dev.hellobench.testing.SavedOutputs;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Any text gives sane rows of jstat, and those give sane figures of the collector. */
public final class JstatFuzz {
  static final List<String> EXAMPLES =
      List.of(
          SavedOutputs.JSTAT,
          Corpus.captured("jstat/17-g1.txt"),
          Corpus.captured("jstat/21-serial.txt"),
          Corpus.captured("jstat/25-zgc.txt"));

  private JstatFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    List<JstatRow> rows = JstatRow.parse(new String(bytes, UTF_8));
    GcSamples samples = new GcSamples(rows, Optional.empty(), Optional.empty(), Optional.of(17));
    Invariants.check(List.of(rows, samples.activity(), samples.asCounted()));
  }
}
