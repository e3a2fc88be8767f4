package dev.hellobench.micro;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.OptionalLong;

/** What this JVM has used so far, in all its threads, those that have ended included. */
record ProcessCounters(OptionalLong cpuNanos, OptionalLong allocatedBytes) {
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

  static ProcessCounters now() {
    return new ProcessCounters(known(SYSTEM.getProcessCpuTime()), readAllocatedBytes());
  }

  /** What was used between then and this reading. */
  ProcessCounters since(ProcessCounters earlier) {
    return new ProcessCounters(
        growth(earlier.cpuNanos, cpuNanos), growth(earlier.allocatedBytes, allocatedBytes));
  }

  /**
   * The total came with Java 21 and later updates of 17. Without it, JMH's own gc profiler adds up
   * the threads that are still alive, which is too little where threads end. We report nothing.
   */
  private static OptionalLong readAllocatedBytes() {
    try {
      return known(
          (Long) ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes").invoke(THREADS));
    } catch (ReflectiveOperationException unsupported) {
      return OptionalLong.empty();
    }
  }

  private static OptionalLong known(long reading) {
    return reading < 0 ? OptionalLong.empty() : OptionalLong.of(reading);
  }

  // Work uses something. A counter that stood still was too coarse to see it.
  private static OptionalLong growth(OptionalLong before, OptionalLong after) {
    return before.isPresent() && after.isPresent() && after.getAsLong() > before.getAsLong()
        ? OptionalLong.of(after.getAsLong() - before.getAsLong())
        : OptionalLong.empty();
  }
}
