package dev.hellobench.host.process;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import dev.hellobench.host.Oshi;
import dev.hellobench.host.Platform;
import java.time.Duration;
import java.util.Optional;

/** The CPU time of a process on this machine, from the finest clock that the system has. */
public final class CpuClock {

  private static final int SCHEDULER_CLOCK = 2;

  private CpuClock() {}

  /** By how much a reading may be off. */
  public static Duration step() {
    return switch (Platform.current()) {
      case LINUX -> Duration.ofNanos(1000);
      case MACOS -> Duration.ofMillis(1);
      case WINDOWS, OTHER -> Duration.ofMillis(16);
    };
  }

  /** Of all its threads, also those that have ended. Empty once the process is gone. */
  public static Optional<Duration> read(long pid) {
    return switch (Platform.current()) {
      case LINUX -> Linux.read(pid);
      // There Java knows only its own CPU time.
      case MACOS ->
          Oshi.process(pid)
              .map(found -> Duration.ofMillis(found.getUserTime() + found.getKernelTime()));
      // On Windows, OSHI would read the performance counters of all processes.
      case WINDOWS, OTHER ->
          ProcessHandle.of(pid).flatMap(process -> process.info().totalCpuDuration());
    };
  }

  /** Java and /proc give ticks of 10 ms. The process's own POSIX clock has nanoseconds. */
  private static final class Linux {
    static final Function CLOCK_GETTIME = Function.getFunction("c", "clock_gettime");

    static Optional<Duration> read(long pid) {
      int clock =
          (~Math.toIntExact(pid) << 3) | SCHEDULER_CLOCK; // As clock_getcpuclockid makes it.
      try (Memory time = new Memory(2L * Native.LONG_SIZE)) {
        if (CLOCK_GETTIME.invokeInt(new Object[] {clock, time}) != 0) {
          return Optional.empty();
        }
        return Optional.of(
            Duration.ofSeconds(
                time.getNativeLong(0).longValue(),
                time.getNativeLong(Native.LONG_SIZE).longValue()));
      }
    }
  }
}
