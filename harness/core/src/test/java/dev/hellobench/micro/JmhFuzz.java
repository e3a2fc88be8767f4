package dev.hellobench.micro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.fuzz.Corpus;
import dev.hellobench.fuzz.Invariants;
import dev.hellobench.measure.TrialFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Any text gives sane figures of JMH's forks, or fails the benchmark. */
public final class JmhFuzz {
  public static final List<String> EXAMPLES = List.of(Corpus.captured("jmh/two-forks.json"));

  private static final MicroTiming TWO_BY_TWO = new MicroTiming(2, 1, 2, Duration.ofMillis(100));

  private JmhFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    try {
      Invariants.check(JmhOutput.forks(text, TWO_BY_TWO));
    } catch (TrialFailure e) {
      assertThat(e.getMessage()).startsWith("JMH");
      assertThat(JmhOutput.complaint(text).english()).doesNotContain("\n");
    }
  }
}
