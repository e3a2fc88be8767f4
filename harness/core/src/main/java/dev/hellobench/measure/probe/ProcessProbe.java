package dev.hellobench.measure.probe;

import dev.hellobench.measure.probe.Processes.ProcessSample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Asks the system for the server's CPU time, resident memory and threads, twice a second. */
public final class ProcessProbe implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final List<ProcessSample> samples = new ArrayList<>();
  private final Optional<Processes> processes;

  private final boolean watchThreads;
  private final Optional<Duration> peaksWithin;
  private Map<Long, Long> threadMillisAtStart = Map.of();

  /**
   * @param processes empty if the server's process is unknown
   * @param watchThreads also find the busiest thread
   * @param peaksWithin later samples count towards neither peak
   */
  public ProcessProbe(
      Optional<Processes> processes, boolean watchThreads, Optional<Duration> peaksWithin) {
    this.processes = processes;
    this.watchThreads = watchThreads;
    this.peaksWithin = peaksWithin;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It ends with the timer.
  public void start() {
    threadMillisAtStart = threadMillis();
    sample();
    timer.scheduleAtFixedRate(
        this::sample, INTERVAL.toMillis(), INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Empty if the process could not be seen. */
  public synchronized Optional<ServerUse> finish() {
    close();
    if (samples.isEmpty() || !sample()) {
      return Optional.empty();
    }
    ProcessSample first = samples.get(0);
    ProcessSample last = samples.get(samples.size() - 1);
    if (last.userMillis() < first.userMillis() || last.kernelMillis() < first.kernelMillis()) {
      return Optional.empty(); // A child has ended, and its CPU time is missing from the sum.
    }
    long limitNanos = peaksWithin.map(Duration::toNanos).orElse(Long.MAX_VALUE);
    List<ProcessSample> inTime =
        samples.stream().filter(sample -> sample.nanos() - first.nanos() <= limitNanos).toList();
    return Optional.of(
        new ServerUse(
            Duration.ofMillis(last.userMillis() - first.userMillis()),
            Duration.ofMillis(last.kernelMillis() - first.kernelMillis()),
            inTime.stream().map(ProcessSample::residentBytes).max(Long::compare),
            inTime.stream().map(ProcessSample::threads).max(Integer::compare),
            busiestThread(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty()));
  }

  /** Each sample as a line under a heading, like jstat's. */
  public synchronized String table() {
    StringJoiner lines =
        new StringJoiner("\n", "", "\n").add("Seconds RssKB Threads UserMs KernelMs");
    for (ProcessSample sample : samples) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%.2f %d %d %d %d",
              (sample.nanos() - samples.get(0).nanos()) / 1e9,
              sample.residentBytes() / 1024,
              sample.threads(),
              sample.userMillis(),
              sample.kernelMillis()));
    }
    return lines.toString();
  }

  private Optional<Duration> busiestThread() {
    return threadMillis().entrySet().stream()
        .filter(thread -> threadMillisAtStart.containsKey(thread.getKey()))
        .map(thread -> thread.getValue() - threadMillisAtStart.getOrDefault(thread.getKey(), 0L))
        .max(Long::compare)
        .map(Duration::ofMillis);
  }

  private Map<Long, Long> threadMillis() {
    return processes.filter(any -> watchThreads).map(Processes::threadMillis).orElse(Map.of());
  }

  private synchronized boolean sample() {
    return processes.flatMap(Processes::sample).map(samples::add).isPresent();
  }

  @Override
  public void close() {
    timer.shutdown();
  }
}
