package dev.hellobench.measure.server;

import dev.hellobench.host.Collector;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Pinning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The JVM flags that make servers comparable. */
final class JvmFlags {
  private static final int FIRST_TO_WARN_OF_UNSAFE = 24;
  private static final int CORES_FOR_THREE_COMPILERS = 4;

  private JvmFlags() {}

  /**
   * The fixed flags, then the user's. Of two flags for one setting the JVM takes the later.
   *
   * @param pinning the JVM sizes its pools when it starts, so it is told of the cores it will get
   */
  static List<String> with(List<String> userFlags, JavaVersion java, Optional<Pinning> pinning) {
    List<String> flags = new ArrayList<>(List.of("-Xms512m", "-Xmx512m"));
    // Left to itself, the JVM picks Serial on a small machine and G1 on a large one.
    if (Collector.chosenBy(userFlags).isEmpty()) {
      flags.add(Collector.PARALLEL.flag());
    }
    // As on older JDKs. Otherwise tio-boot prints warnings, and Netty changes how it handles
    // memory.
    if (java.feature() >= FIRST_TO_WARN_OF_UNSAFE) {
      flags.add("-Dsun.misc.unsafe.memory.access=allow");
    }
    pinning
        .map(cores -> cores.serverCores().size())
        .ifPresent(cores -> flags.addAll(forCores(cores)));
    flags.addAll(userFlags);
    return flags;
  }

  private static List<String> forCores(int cores) {
    String count = "-XX:ActiveProcessorCount=" + cores;
    // The warm-up has every core, and a second optimising compiler ends it sooner with the same
    // code.
    return cores < CORES_FOR_THREE_COMPILERS
        ? List.of(count, "-XX:CICompilerCount=3")
        : List.of(count);
  }
}
