package dev.hellobench.generator;

import com.sun.management.OperatingSystemMXBean;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Runs one load, with one thread for each worker. A closed loop can be run in several turns. Its
 * clock stands still between them, and its connections stay open.
 */
final class LoadRun implements Closeable {

  // Unlike ProcessHandle, this needs no file descriptor. The connections may use them all.
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private final ClientSettings client;
  private final LoadSpec load;
  private final Timeline timeline;
  private final List<Worker> workers = new ArrayList<>();
  private final ExecutorService threads;
  private long elapsedNanos;
  private Duration cpuInTime = Duration.ZERO;

  private interface Step {
    void runOn(Worker worker) throws IOException;
  }

  /** What one turn did, the wait for its last responses included. */
  record Turn(long ok, long nanos, Duration cpu) {}

  /** Opens the connections. */
  LoadRun(ClientSettings client, LoadSpec load, Consumer<Timeline.Second> watcher)
      throws IOException {
    this.client = client;
    this.load = load;
    this.timeline = new Timeline(client.threads(), watcher);
    this.threads = Executors.newFixedThreadPool(client.threads());
    try {
      Destination destination = new Destination(load, client);
      for (int thread = 0; thread < client.threads(); thread++) {
        workers.add(new Worker(client, load, destination, thread, timeline));
      }
      runOnAll(Worker::connect).join();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Runs the whole load in one turn. */
  static LoadResult run(ClientSettings client, LoadSpec load) throws IOException {
    return run(client, load, any -> {});
  }

  static LoadResult run(ClientSettings client, LoadSpec load, Consumer<Timeline.Second> watcher)
      throws IOException {
    try (LoadRun run = new LoadRun(client, load, watcher)) {
      run.runUntil(load.duration(), Duration.ZERO);
      return run.result();
    }
  }

  /** Puts the load's clock forward by {@code lost}, and goes on until it shows {@code until}. */
  Turn runUntil(Duration until, Duration lost) {
    long okBefore = ok();
    long elapsedBefore = elapsedNanos;
    Duration cpuBefore = cpu();
    long startNanos = System.nanoTime() - elapsedBefore - lost.toNanos();
    CompletableFuture<Void> running =
        runOnAll(worker -> worker.runUntil(startNanos, until.toNanos()));
    sleepUntil(startNanos + until.toNanos());
    Duration cpuAtTheEnd = cpu().minus(cpuBefore);
    running.join();
    elapsedNanos = System.nanoTime() - startNanos;
    Duration cpu = cpu().minus(cpuBefore);
    cpuInTime = cpuInTime.plus(until.equals(load.duration()) ? cpuAtTheEnd : cpu);
    return new Turn(ok() - okBefore, elapsedNanos - elapsedBefore, cpu);
  }

  LoadResult result() {
    Totals totals = new Totals();
    workers.forEach(worker -> totals.add(worker.stats().totals()));
    Breakdown breakdown = new Breakdown(client, load);
    workers.forEach(worker -> breakdown.add(worker.breakdown()));
    return new LoadResult(load, totals, breakdown, timeline.seconds(), cpuInTime, liveHeapBytes());
  }

  @Override
  public void close() throws IOException {
    threads.shutdown();
    for (Worker worker : workers) {
      worker.close();
    }
  }

  private long ok() {
    return workers.stream().mapToLong(worker -> worker.stats().totals().ok).sum();
  }

  private CompletableFuture<Void> runOnAll(Step step) {
    return CompletableFuture.allOf(
        workers.stream()
            .map(worker -> CompletableFuture.runAsync(() -> runStep(step, worker), threads))
            .toArray(CompletableFuture<?>[]::new));
  }

  private static void runStep(Step step, Worker worker) {
    try {
      step.runOn(worker);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void sleepUntil(long nanos) {
    for (long left = nanos - System.nanoTime(); left > 0; left = nanos - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }

  private static Duration cpu() {
    return Duration.ofNanos(SYSTEM.getProcessCpuTime());
  }

  /** Runs a full garbage collection, which also gives the next load a clean heap. */
  private static long liveHeapBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getCollectionUsage)
        .filter(Objects::nonNull)
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }
}
