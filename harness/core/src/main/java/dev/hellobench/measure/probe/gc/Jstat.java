package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Calls the jstat of the server's own JDK, because another one may not understand its counters.
 *
 * @param program empty if there is no jstat, or if the server is not a JVM
 * @param prefix goes before each command, to keep jstat off the server's cores
 */
public record Jstat(
    Optional<String> program,
    int jdkFeature,
    List<String> prefix,
    long pid,
    TrialFolder trialFolder) {
  private static final Duration START_LIMIT = Duration.ofSeconds(10);
  private static final Duration POLL = Duration.ofMillis(10);

  // With these, jstat starts sooner and does not wake 20 times a second for its own counters.
  private static final List<String> LOW_OVERHEAD =
      List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData");

  public static Jstat of(Jdk jdk, List<String> prefix, long pid, TrialFolder trialFolder) {
    return new Jstat(
        jdk.program("jstat"), jdk.version().feature(), prefix, pid, trialFolder.on(jdk.host()));
  }

  /** For a process that is no JVM. It never starts, and sees nothing. */
  public static Jstat none(TrialFolder trialFolder) {
    return new Jstat(Optional.empty(), 0, List.of(), 0, trialFolder);
  }

  /**
   * Starts sampling for at most {@code limit}, and waits for the first row. Empty if none comes.
   */
  Optional<ChildProcess> sample(
      String purpose, String option, Duration interval, Duration limit, String name)
      throws IOException {
    try (CounterFile counters = new CounterFile(pid, trialFolder)) {
      for (String jvm : counters.namesForJstat()) {
        Optional<ChildProcess> jstat = startSampling(purpose, option, jvm, interval, limit, name);
        if (jstat.isPresent() && awaitFirstRow(jstat.get(), name)) {
          return jstat;
        }
      }
      return Optional.empty();
    }
  }

  /** Returns whether a row was printed in time. If not, that jstat is stopped. */
  public boolean awaitFirstRow(ChildProcess jstat, String name) throws IOException {
    long startNanos = System.nanoTime();
    while (!jstat.endsWithin(POLL) && Durations.since(startNanos).compareTo(START_LIMIT) < 0) {
      if (!rows(name).isEmpty()) {
        return true;
      }
    }
    jstat.close();
    return false;
  }

  /** Starts sampling for at most {@code limit}, and returns at once. */
  public Optional<ChildProcess> startSampling(
      String purpose, String option, Duration interval, Duration limit, String name)
      throws IOException {
    return startSampling(purpose, option, Long.toString(pid), interval, limit, name);
  }

  private Optional<ChildProcess> startSampling(
      String purpose, String option, String jvm, Duration interval, Duration limit, String name)
      throws IOException {
    if (program.isEmpty()) {
      return Optional.empty();
    }
    // If the harness is killed, jstat ends with its process group, or after this many samples.
    List<String> command =
        command(
            List.of(option, "-t"),
            jvm,
            interval.toMillis() + "ms",
            Long.toString(limit.dividedBy(interval) + 1));
    return Optional.of(trialFolder.startAsGroup(purpose, command, name));
  }

  /** Adds one row to the same file, and tells whether that worked. */
  boolean sampleOnce(String purpose, String option, String name) throws IOException {
    return runOnce(purpose, List.of(option, "-t"), name);
  }

  /** The JVM's raw counters, from which the columns are made: a NAME=VALUE on each line. */
  Optional<String> counters(String purpose, String name) throws IOException {
    return runOnce(purpose, List.of("-J-Djstat.showUnsupported=true", "-snap"), name)
        ? Optional.of(trialFolder.output(name))
        : Optional.empty();
  }

  private boolean runOnce(String purpose, List<String> options, String name) throws IOException {
    if (program.isEmpty()) {
      return false;
    }
    try (ChildProcess jstat =
        trialFolder.start(purpose, command(options, Long.toString(pid)), name)) {
      return jstat.endsWithin(START_LIMIT) && jstat.exitCode() == 0;
    }
  }

  public List<JstatRow> rows(String name) throws IOException {
    String text = trialFolder.output(name);
    return JstatRow.parse(text.substring(0, text.lastIndexOf('\n') + 1)); // It may be in mid-line.
  }

  private List<String> command(List<String> options, String jvm, String... repetition) {
    List<String> command = new ArrayList<>(prefix);
    // Or a German jstat would print 3072,0.
    command.addAll(List.of(program.orElseThrow(), "-J-Duser.language=en", "-J-Duser.country=US"));
    command.addAll(LOW_OVERHEAD);
    command.addAll(options);
    command.add(jvm);
    command.addAll(List.of(repetition));
    return command;
  }
}
