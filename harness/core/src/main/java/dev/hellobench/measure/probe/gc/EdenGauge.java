package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Asks jcmd how full Eden is. From JDK 25 on, jstat learns that only at a collection under Serial
 * and Parallel, and so misses up to a whole Eden at each end of the window.
 */
public final class EdenGauge {
  static final int FIRST_JDK_HIDING_EDEN = 25;
  private static final Duration LIMIT = Duration.ofSeconds(10);
  private static final Pattern BOTTOM_AND_TOP =
      Pattern.compile("eden space .*\\[0x(\\p{XDigit}{1,16}), ?0x(\\p{XDigit}{1,16}),");
  static final String FILE = "jcmd";

  private final Optional<String> jcmd;
  private final long pid;
  private final TrialFolder trialFolder;
  private Optional<ChildProcess> reading = Optional.empty();

  public EdenGauge(Jdk jdk, long pid, TrialFolder trialFolder) {
    this(
        jdk.version().feature() >= FIRST_JDK_HIDING_EDEN ? jdk.program("jcmd") : Optional.empty(),
        pid,
        trialFolder.on(jdk.host()));
  }

  private EdenGauge(Optional<String> jcmd, long pid, TrialFolder trialFolder) {
    this.jcmd = jcmd;
    this.pid = pid;
    this.trialFolder = trialFolder;
  }

  /** For a process that is no JVM, which jcmd's signal could end. */
  public static EdenGauge none(TrialFolder trialFolder) {
    return new EdenGauge(Optional.empty(), 0, trialFolder);
  }

  /** Starts a reading, which takes as long as a jstat does and so runs beside one. */
  void begin() throws IOException {
    if (jcmd.isPresent()) {
      List<String> command = List.of(jcmd.get(), Long.toString(pid), "GC.heap_info");
      reading =
          Optional.of(
              trialFolder.start("See how full Eden is, before and after the load", command, FILE));
    }
  }

  void complete() {
    reading.ifPresent(
        child -> {
          child.endsWithin(LIMIT);
          child.close();
        });
  }

  /** The second reading minus the first. */
  Optional<Long> growthBytes() throws IOException {
    return growthBytes(trialFolder.output(FILE));
  }

  static Optional<Long> growthBytes(String output) {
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
