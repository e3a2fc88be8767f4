package dev.hellobench.micro;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.OptionalLong;

/** The CPU time and allocation of this JVM so far, in all threads, including ended ones. */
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
   * This method exists in Java 21 and later updates of 17. Without it, we report nothing. JMH's own
   * gc profiler would add up only the live threads, which is too low when threads end.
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

  // A counter that did not change was too coarse to measure the work, so the value is unknown.
  private static OptionalLong growth(OptionalLong before, OptionalLong after) {
    return before.isPresent() && after.isPresent() && after.getAsLong() > before.getAsLong()
        ? OptionalLong.of(after.getAsLong() - before.getAsLong())
        : OptionalLong.empty();
  }
}
