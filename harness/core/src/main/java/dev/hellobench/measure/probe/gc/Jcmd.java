package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Sends commands to a running JVM. Never use it on another process: its signal could end that. */
record Jcmd(Jdk jdk, long pid, TrialFolder trialFolder) {
  static final String FILE = "jcmd";
  private static final int FIRST_JDK_HIDING_EDEN = 25;
  private static final Pattern BOTTOM_AND_TOP =
      Pattern.compile("eden space .*\\[0x(\\p{XDigit}{1,16}), ?0x(\\p{XDigit}{1,16}),");
  private static final Duration LIMIT = Duration.ofSeconds(10);

  /** From JDK 25 on, Serial and Parallel update Eden's use for jstat only at a collection. */
  boolean jstatMissesEden() {
    return jdk.version().feature() >= FIRST_JDK_HIDING_EDEN;
  }

  /** Returns at once. Empty if this Java has no jcmd. */
  Optional<ChildProcess> start(String purpose, String... words) throws IOException {
    return start(purpose, List.of(words), FILE);
  }

  private Optional<ChildProcess> start(String purpose, List<String> words, String file)
      throws IOException {
    Optional<String> program = jdk.program("jcmd");
    if (program.isEmpty()) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>(List.of(program.get()));
    command.addAll(Jstat.ONE_ANSWER_FLAGS);
    command.add(Long.toString(pid));
    command.addAll(words);
    return Optional.of(trialFolder.start(purpose, command, file));
  }

  void run(String purpose, String... words) throws IOException {
    start(purpose, words).ifPresent(Jcmd::await);
  }

  /** Keeps all answers of this kind in the one file of that name. */
  String ask(String purpose, String file, String... words) throws IOException {
    String latest = file + "-latest";
    Optional<ChildProcess> jcmd = start(purpose, List.of(words), latest);
    if (jcmd.isEmpty()) {
      return "";
    }
    await(jcmd.get());
    String answer = trialFolder.output(latest);
    trialFolder.archive(latest, file);
    return answer;
  }

  static void await(ChildProcess jcmd) {
    try (jcmd) {
      jcmd.endsWithin(LIMIT);
    }
  }

  /** How much fuller Eden is in the second answer to GC.heap_info than in the first. */
  static Optional<Long> edenGrowthBytes(String output) {
    List<Long> used =
        BOTTOM_AND_TOP
            .matcher(output)
            .results()
            .map(
                eden ->
                    Long.parseUnsignedLong(eden.group(2), 16)
                        - Long.parseUnsignedLong(eden.group(1), 16))
            .toList();
    return used.size() == 2 ? Optional.of(used.get(1) - used.get(0)) : Optional.empty();
  }
}
