package dev.hellobench.host.process;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import dev.hellobench.host.Platform;
import java.time.Duration;
import java.util.Optional;
import oshi.SystemInfo;
import oshi.software.os.OperatingSystem;

/** The CPU time of a process on this machine, from the finest clock that the system has. */
public final class CpuClock {
  private static final boolean LINUX = Platform.current() == Platform.LINUX;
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
    return LINUX ? Linux.read(pid) : Oshi.read(pid);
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

  /** On macOS, Java knows only its own CPU time. */
  private static final class Oshi {
    static final OperatingSystem SYSTEM = new SystemInfo().getOperatingSystem();

    static Optional<Duration> read(long pid) {
      return Optional.ofNullable(SYSTEM.getProcess(Math.toIntExact(pid)))
          .map(found -> Duration.ofMillis(found.getUserTime() + found.getKernelTime()));
    }
  }
}
