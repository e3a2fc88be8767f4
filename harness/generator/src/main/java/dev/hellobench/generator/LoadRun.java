package dev.hellobench.generator;

import com.sun.management.OperatingSystemMXBean;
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
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** Runs one load, with one thread for each worker. */
final class LoadRun {

  // Unlike ProcessHandle, this needs no file descriptor. The connections may use them all.
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private interface Step {
    void runOn(Worker worker) throws IOException;
  }

  private LoadRun() {}

  static LoadResult run(ClientSettings client, LoadSpec load) throws IOException {
    Destination destination = new Destination(load.url(), client);
    Timeline timeline = new Timeline(client.threads());
    List<Worker> workers = new ArrayList<>();
    ExecutorService threads = Executors.newFixedThreadPool(client.threads());
    try {
      for (int thread = 0; thread < client.threads(); thread++) {
        workers.add(new Worker(client, load, destination, thread, timeline));
      }
      runOnAll(workers, Worker::connect, threads).join();

      Duration cpuBefore = cpu();
      long startNanos = System.nanoTime();
      CompletableFuture<Void> running =
          runOnAll(workers, worker -> worker.run(startNanos), threads);
      sleepUntil(startNanos + load.duration().toNanos());
      Duration cpu = cpu().minus(cpuBefore);
      running.join();

      Totals totals = new Totals();
      workers.forEach(worker -> totals.add(worker.stats().totals()));
      return new LoadResult(load, totals, timeline.seconds(), cpu, liveHeapBytes());
    } finally {
      threads.shutdown();
      for (Worker worker : workers) {
        worker.close();
      }
    }
  }

  private static CompletableFuture<Void> runOnAll(
      List<Worker> workers, Step step, Executor threads) {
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
