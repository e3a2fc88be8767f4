package dev.hellobench.host;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats.IPConnection;
import oshi.software.os.OSProcess;
import oshi.util.GlobalConfig;

/** Asks the OSHI library about this machine. */
public final class Oshi {
  static {
    // Otherwise it would repeat a reading for 300 ms, which is longer than a turn.
    GlobalConfig.set(GlobalConfig.OSHI_UTIL_MEMOIZER_EXPIRATION, 0);
  }

  private static final SystemInfo INFO = new SystemInfo();

  private Oshi() {}

  /** Empty if it cannot tell. It throws where Windows has its performance counters switched off. */
  public static <T> Optional<T> ask(Function<SystemInfo, @Nullable T> question) {
    try {
      return Optional.ofNullable(question.apply(INFO));
    } catch (RuntimeException | LinkageError e) {
      return Optional.empty();
    }
  }

  public static Optional<OSProcess> process(long pid) {
    return ask(info -> info.getOperatingSystem().getProcess(Math.toIntExact(pid)));
  }

  public static Optional<List<IPConnection>> sockets() {
    return ask(info -> info.getOperatingSystem().getInternetProtocolStats().getConnections());
  }
}
