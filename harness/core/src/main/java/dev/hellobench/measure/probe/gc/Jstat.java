package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * Calls the jstat of the server's own JDK, because another one may not understand its counters.
 *
 * @param prefix keeps a jstat that samples during a load off the server's cores
 */
public record Jstat(Jdk jdk, List<String> prefix, long pid, TrialFolder trialFolder) {
  // A link in jstat's folder, as the file's own path would put the user's name into a stored run.
  private static final String LINK = "jvm-counters";
  private static final Duration START_LIMIT = Duration.ofSeconds(10);
  private static final Duration POLL = Duration.ofMillis(10);

  // With these, a tool starts sooner and does not wake 20 times a second for its own counters.
  private static final List<String> SAMPLER_FLAGS =
      List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC");
  // A tool that prints one answer has ended before compiling would pay.
  static final List<String> ONE_ANSWER_FLAGS =
      List.of("-J-Xint", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC");

  public Jstat {
    trialFolder = trialFolder.on(jdk.host());
  }

  Jcmd jcmd() {
    return new Jcmd(jdk, pid, trialFolder);
  }

  /**
   * Starts sampling for at most {@code limit}, and waits for the first row. Empty if none comes.
   */
  Optional<ChildProcess> sample(
      String purpose, String option, Duration interval, Duration limit, String name)
      throws IOException {
    String id = Long.toString(pid);
    Path link = trialFolder.folder().resolve(LINK);
    boolean linked = linkToCounters(link);
    try {
      for (String jvm : linked ? List.of("file:///proc/self/cwd/" + LINK, id) : List.of(id)) {
        Optional<ChildProcess> jstat = startSampling(purpose, option, jvm, interval, limit, name);
        if (jstat.isPresent() && awaitFirstRow(jstat.get(), name)) {
          return jstat;
        }
      }
      return Optional.empty();
    } finally {
      if (linked) {
        Files.delete(link); // jstat has the file open by now.
      }
    }
  }

  /**
   * Points jstat at the file in which a JVM keeps its counters. Given a process id, jstat searches
   * all processes each second to see if that one still lives, which costs more than its sampling
   * does.
   */
  private boolean linkToCounters(Path link) {
    String name = "/tmp/hsperfdata_" + System.getProperty("user.name") + "/" + pid;
    Optional<Path> file =
        jdk.host().platform() == Platform.LINUX
            ? jdk.host().files().directPath(name).filter(Files::isReadable)
            : Optional.empty();
    try {
      if (file.isPresent()) {
        Files.createSymbolicLink(link, file.get());
      }
      return file.isPresent();
    } catch (IOException noLinksHere) {
      return false; // The process id will do.
    }
  }

  /** Returns whether a row was printed in time. If not, that jstat is stopped. */
  private boolean awaitFirstRow(ChildProcess jstat, String name) throws IOException {
    long startNanos = System.nanoTime();
    while (!jstat.endsWithin(POLL) && Durations.since(startNanos).compareTo(START_LIMIT) < 0) {
      if (!rows(name).isEmpty()) {
        return true;
      }
    }
    jstat.close();
    return false;
  }

  /** Starts sampling that JVM for at most {@code limit}, and returns at once. */
  private Optional<ChildProcess> startSampling(
      String purpose, String option, String jvm, Duration interval, Duration limit, String name)
      throws IOException {
    if (jdk.program("jstat").isEmpty()) {
      return Optional.empty();
    }
    // If the harness is killed, jstat ends with its process group, or after this many samples.
    List<String> command = new ArrayList<>(prefix);
    command.addAll(
        command(
            SAMPLER_FLAGS,
            List.of(option, "-t"),
            jvm,
            interval.toMillis() + "ms",
            Long.toString(limit.dividedBy(interval) + 1)));
    return Optional.of(trialFolder.startAsGroup(purpose, trialFolder.process(command, name)));
  }

  /** Adds one row to the same file, and tells whether that worked. */
  boolean sampleOnce(String purpose, String option, String name) throws IOException {
    return runOnce(purpose, List.of(option, "-t"), name);
  }

  /**
   * The pause time since the start of the JVM, from its raw counters. A pause of ZGC takes some 10
   * microseconds, so dozens of them still show as 0.000 in the columns of {@code jstat -gc}.
   */
  Optional<Double> pauseSeconds(String when) throws IOException {
    String name = "jstat-counters-" + when;
    List<String> options = List.of("-J-Djstat.showUnsupported=true", "-snap");
    return runOnce("Read the exact pause time " + when + " the load", options, name)
        ? pauseSecondsIn(trialFolder.output(name))
        : Optional.empty();
  }

  /** How many threads the JVM has started so far. Virtual threads are not among them. */
  public Optional<Long> threadsStarted() throws IOException {
    String name = "jstat-threads";
    String counter = "java.threads.started";
    if (!runOnce(
        "Count the threads started, before and after the load",
        List.of("-snap", "-name", counter),
        name)) {
      return Optional.empty();
    }
    return DoubleStream.of(values(Pattern.quote(counter), trialFolder.output(name)))
        .mapToObj(Math::round)
        .reduce((earlier, later) -> later);
  }

  static Optional<Double> pauseSecondsIn(String counters) {
    double[] ticks = values("sun\\.gc\\.collector\\.[0-9]\\.time", counters);
    double[] perSecond = values("sun\\.os\\.hrt\\.frequency", counters);
    return ticks.length == 0 || perSecond.length == 0
        ? Optional.empty()
        : Optional.of(Arrays.stream(ticks).sum() / perSecond[0]);
  }

  static double[] values(String counter, String counters) {
    Matcher lines = Pattern.compile("(?m)^" + counter + "=([0-9]+)$").matcher(counters);
    return lines.results().mapToDouble(line -> Double.parseDouble(line.group(1))).toArray();
  }

  boolean runOnce(String purpose, List<String> options, String name) throws IOException {
    if (jdk.program("jstat").isEmpty()) {
      return false;
    }
    try (ChildProcess jstat =
        trialFolder.start(purpose, command(ONE_ANSWER_FLAGS, options, Long.toString(pid)), name)) {
      return jstat.endsWithin(START_LIMIT) && jstat.exitCode() == 0;
    }
  }

  public List<JstatRow> rows(String name) throws IOException {
    String text = trialFolder.output(name);
    return JstatRow.parse(text.substring(0, text.lastIndexOf('\n') + 1)); // It may be in mid-line.
  }

  private List<String> command(
      List<String> flags, List<String> options, String jvm, String... repetition) {
    String program = jdk.program("jstat").orElseThrow();
    // Or a German jstat would print 3072,0.
    List<String> command =
        new ArrayList<>(List.of(program, "-J-Duser.language=en", "-J-Duser.country=US"));
    command.addAll(flags);
    command.addAll(options);
    command.add(jvm);
    command.addAll(List.of(repetition));
    return command;
  }
}
