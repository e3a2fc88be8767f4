package dev.hellobench.measure.probe;

import dev.hellobench.host.Host;
import dev.hellobench.host.Oshi;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.ProcStat;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oshi.software.os.OSProcess;

/** A server's process, perhaps with its descendants, on whichever host it runs. */
public final class Processes {
  // Listing more takes long, and among so many no single one is the limit.
  private static final int MOST_THREADS_TO_WATCH = 300;

  private final Host host;
  private final long pid;
  private final boolean withDescendants;

  private final Map<Long, ProcessSample> lastSeen = new HashMap<>();
  private final Map<Long, Duration> lastCpu = new HashMap<>();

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

  /** From the host's finest clock. It has no CPU time once they are gone. */
  public CpuAccount.Reading reading() {
    return new CpuAccount.Reading(System.nanoTime(), cpu().orElse(Duration.ZERO));
  }

  private Optional<Duration> cpu() {
    if (!withDescendants) {
      return host.processes().cpu(List.of(pid));
    }
    if (host.platform() != Platform.LINUX) {
      return cpuOfAllSeen();
    }
    // A server may fork a child for each request, and those that have ended count too.
    List<Long> pids = pids();
    long endedMillis =
        ProcStat.parse(host.processes().procFiles(pids, "stat")).stream()
            .mapToLong(process -> process.ofChildren().millis())
            .sum();
    return host.processes().cpu(pids).map(living -> living.plusMillis(endedMillis));
  }

  /** Only Linux adds the time of a child that has ended to its parent's. */
  private synchronized Optional<Duration> cpuOfAllSeen() {
    pids().forEach(id -> host.processes().cpu(List.of(id)).ifPresent(cpu -> lastCpu.put(id, cpu)));
    return lastCpu.values().stream().reduce(Duration::plus);
  }

  public Duration clockStep() {
    return host.processes().clockStep();
  }

  /** What the scheduler has counted for each thread. It has no threads except on Linux. */
  ThreadCounters threadCounters() {
    return ThreadCounters.parse(
        host.platform() == Platform.LINUX ? host.processes().threadFiles(pids(), "schedstat") : "");
  }

  /** The ids of the JIT compiler's threads. They are known only on Linux. */
  Set<Long> compilerThreads() {
    return ThreadCounters.compilersAmong(
        host.platform() == Platform.LINUX ? host.processes().threadFiles(pids(), "comm") : "");
  }

  /** Empty once they are gone. */
  public synchronized Optional<ProcessSample> sample() {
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
        .flatMap(id -> Oshi.process(id).stream())
        .forEach(process -> lastSeen.put((long) process.getProcessID(), ProcessSample.of(process)));
    return lastSeen.values().stream()
        .reduce(ProcessSample::plus)
        .filter(all -> all.residentBytes() > 0);
  }

  /** What the system says of a process, or of several together, at one moment. */
  public record ProcessSample(
      long nanos, long userMillis, long kernelMillis, long residentBytes, int threads) {
    private static final Pattern RESIDENT = Pattern.compile("(?m)^VmRSS:\\s*([0-9]+) kB");

    private static final Pattern PROPORTIONAL = Pattern.compile("(?m)^Pss:\\s*([0-9]+) kB");
    private static final Pattern NAME = Pattern.compile("(?m)^Name:.*");

    static ProcessSample of(OSProcess process) {
      return new ProcessSample(
          System.nanoTime(),
          process.getUserTime(),
          process.getKernelTime(),
          process.getResidentMemory(),
          process.getThreadCount());
    }

    /**
     * Sums up Linux's stat and status files. Children that have ended count too, as a server may
     * fork one for each request. Empty once all are gone.
     *
     * @param memoryMaps the smaps_rollup files, which are slow to read
     */
    static Optional<ProcessSample> parse(
        String stats, String statuses, Supplier<String> memoryMaps) {
      List<ProcStat> processes = ProcStat.parse(stats);
      // Forked workers share most pages, which the resident size counts once for each of them.
      List<Long> shares = hasForked(statuses) ? numbers(PROPORTIONAL, memoryMaps.get()) : List.of();
      List<Long> kilobytes = shares.isEmpty() ? numbers(RESIDENT, statuses) : shares;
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

    private static boolean hasForked(String statuses) {
      List<String> names = NAME.matcher(statuses).results().map(MatchResult::group).toList();
      return Set.copyOf(names).size() < names.size();
    }

    private static List<Long> numbers(Pattern pattern, String text) {
      return pattern.matcher(text).results().map(line -> Long.valueOf(line.group(1))).toList();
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
}
