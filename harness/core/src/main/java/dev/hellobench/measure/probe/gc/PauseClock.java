package dev.hellobench.measure.probe.gc;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the pause time in clock ticks. A pause of ZGC takes some 10 microseconds, so dozens of them
 * still show as 0.000 in the columns of {@code jstat -gc}.
 */
final class PauseClock {
  private static final String FILE = "jstat-counters";
  private static final Pattern TICKS_PER_SECOND = counter("sun\\.os\\.hrt\\.frequency");
  private static final Pattern PAUSE_TICKS = counter("sun\\.gc\\.collector\\.[0-9]\\.time");

  private final Jstat jstat;
  private Optional<Double> secondsAtStart = Optional.empty();

  PauseClock(Jstat jstat) {
    this.jstat = jstat;
  }

  void start() throws IOException {
    secondsAtStart = read("before");
  }

  /** Empty, and at no cost, if it was not started. */
  Optional<Double> finish() throws IOException {
    if (secondsAtStart.isEmpty()) {
      return Optional.empty();
    }
    return read("after").map(seconds -> seconds - secondsAtStart.orElseThrow());
  }

  private Optional<Double> read(String when) throws IOException {
    return jstat
        .counters("Read the exact pause time " + when + " the load", FILE + "-" + when)
        .flatMap(PauseClock::seconds);
  }

  /** Since the start of the JVM. */
  static Optional<Double> seconds(String counters) {
    List<Double> ticks = values(PAUSE_TICKS, counters);
    return values(TICKS_PER_SECOND, counters).stream()
        .findFirst()
        .filter(any -> !ticks.isEmpty())
        .map(frequency -> ticks.stream().mapToDouble(Double::doubleValue).sum() / frequency);
  }

  private static List<Double> values(Pattern counter, String counters) {
    return counter.matcher(counters).results().map(line -> Double.valueOf(line.group(1))).toList();
  }

  private static Pattern counter(String name) {
    return Pattern.compile("^" + name + "=([0-9]+)$", Pattern.MULTILINE);
  }
}
