package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sends commands to a running JVM. Never use it on another process: its signal could end that. */
public record Jcmd(Jdk jdk, long pid, TrialFolder trialFolder) {
  static final String FILE = "jcmd";
  private static final int FIRST_JDK_HIDING_EDEN = 25;
  private static final Duration LIMIT = Duration.ofSeconds(10);

  /** From JDK 25 on, Serial and Parallel update Eden's use for jstat only at a collection. */
  boolean jstatMissesEden() {
    return jdk.version().feature() >= FIRST_JDK_HIDING_EDEN;
  }

  /** Returns at once. Empty if this Java has no jcmd. */
  Optional<ChildProcess> start(String purpose, String... words) throws IOException {
    Optional<String> program = jdk.program("jcmd");
    if (program.isEmpty()) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>(List.of(program.get(), Long.toString(pid)));
    command.addAll(List.of(words));
    return Optional.of(trialFolder.on(jdk.host()).start(purpose, command, FILE));
  }

  void run(String purpose, String... words) throws IOException {
    start(purpose, words).ifPresent(Jcmd::await);
  }

  static void await(ChildProcess jcmd) {
    try (jcmd) {
      jcmd.endsWithin(LIMIT);
    }
  }
}
