package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.process.ChildProcess;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Asks jcmd how full Eden is, where jstat would miss up to a whole Eden at each end of the load.
 */
final class EdenGauge {
  private static final Pattern BOTTOM_AND_TOP =
      Pattern.compile("eden space .*\\[0x(\\p{XDigit}{1,16}), ?0x(\\p{XDigit}{1,16}),");

  private final Optional<Jcmd> jcmd;
  private Optional<ChildProcess> reading = Optional.empty();

  EdenGauge(Optional<Jcmd> jcmd) {
    this.jcmd = jcmd.filter(Jcmd::jstatMissesEden);
  }

  /** Starts a reading, which takes as long as a jstat does and so runs beside one. */
  void begin() throws IOException {
    if (jcmd.isPresent()) {
      reading = jcmd.get().start("See how full Eden is, before and after the load", "GC.heap_info");
    }
  }

  void complete() {
    reading.ifPresent(Jcmd::await);
  }

  /** The second reading minus the first. */
  Optional<Long> growthBytes() throws IOException {
    return jcmd.isEmpty()
        ? Optional.empty()
        : growthBytes(jcmd.get().trialFolder().output(Jcmd.FILE));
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
