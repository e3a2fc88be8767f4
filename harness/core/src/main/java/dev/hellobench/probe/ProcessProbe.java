package dev.hellobench.probe;

import dev.hellobench.model.ServerUse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/** Asks the system for the server's CPU time, resident memory and threads, twice a second. */
public final class ProcessProbe implements Probe<ServerUse> {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  // Listing more takes long, and among so many no single one is the limit.
  private static final int MOST_THREADS_TO_WATCH = 300;

  private final OperatingSystem system = new SystemInfo().getOperatingSystem();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final List<ProcessSample> samples = new ArrayList<>();
  private final int pid;

  private final boolean watchThreads;
  private Map<Integer, Long> threadMillisAtStart = Map.of();

  /** With {@code watchThreads}, it also finds the busiest thread. */
  public ProcessProbe(long pid, boolean watchThreads) {
    this.pid = Math.toIntExact(pid);
    this.watchThreads = watchThreads;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // It ends with the timer.
  public void start() {
    threadMillisAtStart = threadMillis();
    sample();
    timer.scheduleAtFixedRate(
        this::sample, INTERVAL.toMillis(), INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public synchronized Optional<ServerUse> finish() {
    close();
    if (samples.isEmpty() || !sample()) {
      return Optional.empty();
    }
    ProcessSample first = samples.get(0);
    ProcessSample last = samples.get(samples.size() - 1);
    return Optional.of(
        new ServerUse(
            Duration.ofMillis(last.userMillis() - first.userMillis()),
            Duration.ofMillis(last.kernelMillis() - first.kernelMillis()),
            samples.stream().mapToLong(ProcessSample::residentBytes).max().orElseThrow(),
            samples.stream().mapToInt(ProcessSample::threads).max().orElseThrow(),
            busiestThread()));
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
        .map(
            thread ->
                Duration.ofMillis(
                    thread.getValue() - threadMillisAtStart.getOrDefault(thread.getKey(), 0L)))
        .max(Comparator.naturalOrder());
  }

  private Map<Integer, Long> threadMillis() {
    Map<Integer, Long> millis = new HashMap<>();
    OSProcess process = watchThreads ? system.getProcess(pid) : null;
    if (process != null && process.getThreadCount() <= MOST_THREADS_TO_WATCH) {
      process
          .getThreadDetails()
          .forEach(
              thread ->
                  millis.put(thread.getThreadId(), thread.getUserTime() + thread.getKernelTime()));
    }
    return millis;
  }

  private synchronized boolean sample() {
    return ProcessSample.of(pid, system).map(samples::add).isPresent();
  }

  @Override
  public void close() {
    timer.shutdown();
  }
}
