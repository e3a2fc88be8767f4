package dev.hellobench.measure.probe;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.SshHost;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.ProcStat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/** A server's process, perhaps with its descendants, on whichever host it runs. */
public final class Processes {
  // Listing more takes long, and among so many no single one is the limit.
  private static final int MOST_THREADS_TO_WATCH = 300;

  private final Host host;
  private final long pid;
  private final boolean withDescendants;
  private final OperatingSystem system = new SystemInfo().getOperatingSystem();
  private final Map<Long, ProcessSample> lastSeen = new HashMap<>();

  /** Looking for descendants reads the whole process table, so it is left out where none can be. */
  public Processes(Host host, long pid, boolean withDescendants) {
    this.host = host;
    this.pid = pid;
    this.withDescendants = withDescendants;
  }

  /** Parents first. */
  public List<Long> pids() {
    return withDescendants ? host.family(pid) : List.of(pid);
  }

  public Duration cpu() {
    return sample()
        .map(now -> Duration.ofMillis(now.userMillis() + now.kernelMillis()))
        .orElse(Duration.ZERO);
  }

  /** Empty once they are gone. */
  synchronized Optional<ProcessSample> sample() {
    List<Long> pids = pids();
    if (host instanceof SshHost remote) {
      String text =
          remote.answer("cat /dev/null" + each(pids, " /proc/%1$s/stat /proc/%1$s/status"));
      return ProcessSample.parse(
          text, text, () -> remote.answer("cat /dev/null" + each(pids, " /proc/%s/smaps_rollup")));
    }
    // OSHI would read and parse far more, and that while the load runs.
    return Platform.current() == Platform.LINUX
        ? ProcessSample.parse(
            fromProc(pids, "stat"), fromProc(pids, "status"), () -> fromProc(pids, "smaps_rollup"))
        : fromOshi(pids);
  }

  /** The CPU time of each thread, by its id. Empty if there are very many. */
  Map<Long, Long> threadMillis() {
    Map<Long, Long> millis = new HashMap<>();
    if (sample().filter(now -> now.threads() <= MOST_THREADS_TO_WATCH).isEmpty()) {
      return millis;
    }
    if (host instanceof SshHost remote) {
      ProcStat.parse(remote.answer("cat /dev/null" + each(pids(), " /proc/%s/task/*/stat")))
          .forEach(thread -> millis.put(thread.pid(), thread.own().millis()));
    } else {
      pids().stream()
          .flatMap(this::lookUp)
          .flatMap(process -> process.getThreadDetails().stream())
          .forEach(
              thread ->
                  millis.put(
                      (long) thread.getThreadId(), thread.getUserTime() + thread.getKernelTime()));
    }
    return millis;
  }

  private Optional<ProcessSample> fromOshi(List<Long> pids) {
    lastSeen.replaceAll((any, earlier) -> earlier.cpuAlone());
    pids.stream()
        .flatMap(this::lookUp)
        .forEach(process -> lastSeen.put((long) process.getProcessID(), ProcessSample.of(process)));
    return lastSeen.values().stream()
        .reduce(ProcessSample::plus)
        .filter(all -> all.residentBytes() > 0);
  }

  private Stream<OSProcess> lookUp(long id) {
    return Stream.ofNullable(system.getProcess(Math.toIntExact(id)));
  }

  private static String fromProc(List<Long> pids, String file) {
    StringBuilder text = new StringBuilder();
    for (long id : pids) {
      try {
        text.append(CommandOutput.read(Path.of("/proc", Long.toString(id), file)));
      } catch (IOException goneMeanwhile) {
        // Its parent has its time now.
      }
    }
    return text.toString();
  }

  private static String each(List<Long> pids, String template) {
    return pids.stream().map(template::formatted).collect(joining());
  }
}
