package dev.hellobench.probe;

import dev.hellobench.model.Platform;
import dev.hellobench.process.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import oshi.software.os.OperatingSystem;

/** What the system says of a process at one moment. */
record ProcessSample(
    long nanos, long userMillis, long kernelMillis, long residentBytes, int threads) {
  private static final long MILLIS_IN_LINUX_TICK = 10;
  // The places in /proc/PID/stat, counted from the field after the program's name.
  private static final int USER_TICKS = 11;
  private static final int KERNEL_TICKS = 12;
  private static final int THREADS = 17;
  private static final String RESIDENT = "\nVmRSS:";

  /** Empty once the process is gone. */
  static Optional<ProcessSample> of(int pid, OperatingSystem system) {
    if (Platform.current() == Platform.LINUX) {
      return fromProc(Path.of("/proc", Integer.toString(pid)));
    }
    return Optional.ofNullable(system.getProcess(pid))
        .map(
            process ->
                new ProcessSample(
                    System.nanoTime(),
                    process.getUserTime(),
                    process.getKernelTime(),
                    process.getResidentMemory(),
                    process.getThreadCount()));
  }

  /** OSHI would read and parse far more, and that while the load runs. */
  private static Optional<ProcessSample> fromProc(Path folder) {
    try {
      return parse(Output.read(folder.resolve("stat")), Output.read(folder.resolve("status")));
    } catch (IOException goneMeanwhile) {
      return Optional.empty();
    }
  }

  static Optional<ProcessSample> parse(String stat, String status) {
    int resident = status.indexOf(RESIDENT);
    if (stat.isEmpty() || resident < 0) {
      return Optional.empty();
    }
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    String kilobytes =
        status.substring(resident + RESIDENT.length(), status.indexOf("kB", resident));
    return Optional.of(
        new ProcessSample(
            System.nanoTime(),
            Long.parseLong(fields[USER_TICKS]) * MILLIS_IN_LINUX_TICK,
            Long.parseLong(fields[KERNEL_TICKS]) * MILLIS_IN_LINUX_TICK,
            Long.parseLong(kilobytes.strip()) * 1024,
            Integer.parseInt(fields[THREADS])));
  }
}
