package dev.hellobench.probe;

import dev.hellobench.process.ProcStat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oshi.software.os.OSProcess;

/** What the system says of a process, or of several together, at one moment. */
record ProcessSample(
    long nanos, long userMillis, long kernelMillis, long residentBytes, int threads) {
  private static final Pattern RESIDENT = Pattern.compile("(?m)^VmRSS:\\s*([0-9]+) kB");

  static ProcessSample of(OSProcess process) {
    return new ProcessSample(
        System.nanoTime(),
        process.getUserTime(),
        process.getKernelTime(),
        process.getResidentMemory(),
        process.getThreadCount());
  }

  /**
   * Sums up Linux's stat and status files. Children that have ended count too, as a server may fork
   * one for each request. Empty once all are gone.
   */
  static Optional<ProcessSample> parse(String stats, String statuses) {
    List<ProcStat> processes = ProcStat.parse(stats);
    List<Long> kilobytes =
        RESIDENT.matcher(statuses).results().map(line -> Long.valueOf(line.group(1))).toList();
    if (processes.isEmpty() || kilobytes.isEmpty()) {
      return Optional.empty();
    }
    List<ProcStat.Times> times =
        processes.stream().flatMap(each -> Stream.of(each.own(), each.ofChildren())).toList();
    return Optional.of(
        new ProcessSample(
            System.nanoTime(),
            times.stream().mapToLong(ProcStat.Times::userMillis).sum(),
            times.stream().mapToLong(ProcStat.Times::kernelMillis).sum(),
            1024 * kilobytes.stream().mapToLong(Long::longValue).sum(),
            processes.stream().mapToInt(ProcStat::threads).sum()));
  }

  ProcessSample plus(ProcessSample other) {
    return new ProcessSample(
        Math.max(nanos, other.nanos),
        userMillis + other.userMillis,
        kernelMillis + other.kernelMillis,
        residentBytes + other.residentBytes,
        threads + other.threads);
  }

  /** What is left of a process that has ended. */
  ProcessSample cpuAlone() {
    return new ProcessSample(nanos, userMillis, kernelMillis, 0, 0);
  }
}
