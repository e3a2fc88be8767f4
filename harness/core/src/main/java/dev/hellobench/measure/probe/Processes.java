package dev.hellobench.measure.probe;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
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
    return withDescendants ? host.processes().family(pid) : List.of(pid);
  }

  public Duration cpu() {
    return sample()
        .map(now -> Duration.ofMillis(now.userMillis() + now.kernelMillis()))
        .orElse(Duration.ZERO);
  }

  /** Empty once they are gone. */
  synchronized Optional<ProcessSample> sample() {
    List<Long> pids = pids();
    if (host.platform() != Platform.LINUX) {
      return fromOshi(pids);
    }
    // OSHI would read and parse far more, and that while the load runs.
    String text = host.processes().procFiles(pids, "stat", "status");
    return ProcessSample.parse(text, text, () -> host.processes().procFiles(pids, "smaps_rollup"));
  }

  /** The CPU time of each thread, by its id. Empty if there are very many. */
  Map<Long, Long> threadMillis() {
    return sample().filter(now -> now.threads() <= MOST_THREADS_TO_WATCH).isPresent()
        ? host.processes().threadMillis(pids())
        : Map.of();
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
}
