package dev.hellobench.measure.probe;

import dev.hellobench.measure.probe.CpuAccount.Reading;
import dev.hellobench.measure.probe.Processes.ProcessSample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** Follows a server's CPU time, resident memory and threads during its turns. */
public final class ProcessProbe implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final List<ProcessSample> samples = new ArrayList<>();
  private final Processes processes;
  private final boolean watchThreads;
  private final Map<Long, Long> threadMillisAtStart;
  private final ThreadCounters countersAtStart;
  private final CpuAccount account;

  private Optional<ScheduledFuture<?>> sampling = Optional.empty();
  private Reading turnBegan;
  private Duration loadSinceSample = INTERVAL;
  private Duration betweenTurns = Duration.ZERO;

  /**
   * Takes the first readings.
   *
   * @param watchThreads also find the busiest thread
   * @param idleCores what the server uses without any load
   */
  public ProcessProbe(Processes processes, boolean watchThreads, double idleCores) {
    this.processes = processes;
    this.watchThreads = watchThreads;
    this.threadMillisAtStart = threadMillis();
    this.countersAtStart = processes.threadCounters();
    sample();
    this.turnBegan = processes.reading();
    this.account = new CpuAccount(idleCores, turnBegan);
  }

  /**
   * Samples within the turn, because threads that serve one request are gone after it. Returns the
   * CPU time of the work that the turn before had left for later.
   */
  public Duration beginTurn(Duration length) {
    // A sample takes milliseconds from the load, so short turns must not each have one.
    loadSinceSample = loadSinceSample.plus(length);
    if (loadSinceSample.compareTo(INTERVAL) >= 0) {
      loadSinceSample = Duration.ZERO;
      long delayMillis = Math.min(INTERVAL.toMillis(), length.toMillis() / 2);
      sampling =
          Optional.of(
              timer.scheduleAtFixedRate(
                  this::sample, delayMillis, INTERVAL.toMillis(), TimeUnit.MILLISECONDS));
    }
    turnBegan = processes.reading();
    return account.sinceLastTurn(turnBegan);
  }

  /** Returns the CPU time of the turn. */
  public Duration endTurn() {
    Reading now = processes.reading();
    sampling.ifPresent(task -> task.cancel(false));
    account.addTurn(turnBegan, now);
    return now.cpu().minus(turnBegan.cpu());
  }

  /**
   * Empty if the process could not be seen.
   *
   * @param withoutCompiler also find the JIT compiler's part, which is then no cost of a request
   */
  public synchronized Optional<ServerUse> finish(boolean withoutCompiler) {
    Reading end = processes.reading();
    close();
    if (samples.isEmpty() || !sample()) {
      return Optional.empty();
    }
    long userMillis = latest().userMillis() - samples.get(0).userMillis();
    long kernelMillis = latest().kernelMillis() - samples.get(0).kernelMillis();
    Duration cpu = account.total(end);
    if (userMillis < 0 || kernelMillis < 0 || cpu.isNegative()) {
      return Optional.empty(); // A child has ended, and its CPU time is missing from the sum.
    }
    betweenTurns = account.betweenTurns(end);
    // Only the coarse clock tells user from kernel time, so it gives just their shares.
    Duration kernel =
        cpu.multipliedBy(kernelMillis).dividedBy(Math.max(1, userMillis + kernelMillis));
    ThreadCounters counters = processes.threadCounters();
    Optional<Duration> compiler =
        Optional.of(withoutCompiler ? processes.compilerThreads() : Set.<Long>of())
            .map(threads -> counters.cpuSince(countersAtStart, threads))
            .filter(time -> !time.isZero() && time.compareTo(cpu) < 0);
    return Optional.of(
        new ServerUse(
            cpu.minus(kernel),
            kernel,
            samples.stream().map(ProcessSample::residentBytes).max(Long::compare),
            samples.stream().map(ProcessSample::threads).max(Integer::compare),
            busiestThread(),
            counters.switchesSince(countersAtStart, cpu),
            Optional.empty(),
            Optional.of(processes.clockStep()),
            compiler));
  }

  /** After {@link #finish}: the part of the CPU time that fell between the server's turns. */
  public Duration cpuBetweenTurns() {
    return betweenTurns;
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
    return watchThreads ? processes.threadMillis() : Map.of();
  }

  private synchronized boolean sample() {
    return processes.sample().map(samples::add).isPresent();
  }

  private ProcessSample latest() {
    return samples.get(samples.size() - 1);
  }

  @Override
  public void close() {
    timer.shutdown();
  }
}
