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

/** Carries out one load, on a thread for each worker. */
final class LoadRun {

  // Unlike ProcessHandle, it needs no file descriptor, of which the connections may leave none.
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private interface Step {
    void takeBy(Worker worker) throws IOException;
  }

  private LoadRun() {}

  static Outcome run(Client client, Order order) throws IOException {
    Destination destination = new Destination(order.url(), client);
    Timeline timeline = new Timeline(client.threads());
    List<Worker> workers = new ArrayList<>();
    ExecutorService threads = Executors.newFixedThreadPool(client.threads());
    try {
      for (int thread = 0; thread < client.threads(); thread++) {
        workers.add(new Worker(client, order, destination, thread, timeline));
      }
      all(workers, Worker::connect, threads).join();

      Duration cpuBefore = cpu();
      long startNanos = System.nanoTime();
      CompletableFuture<Void> load = all(workers, worker -> worker.run(startNanos), threads);
      sleepUntil(startNanos + order.duration().toNanos());
      Duration cpu = cpu().minus(cpuBefore);
      load.join();

      Totals totals = new Totals();
      workers.forEach(worker -> totals.add(worker.tally().totals()));
      return new Outcome(order, totals, timeline.seconds(), cpu, liveHeapBytes());
    } finally {
      threads.shutdown();
      for (Worker worker : workers) {
        worker.close();
      }
    }
  }

  private static CompletableFuture<Void> all(List<Worker> workers, Step step, Executor threads) {
    return CompletableFuture.allOf(
        workers.stream()
            .map(worker -> CompletableFuture.runAsync(() -> take(step, worker), threads))
            .toArray(CompletableFuture<?>[]::new));
  }

  private static void take(Step step, Worker worker) {
    try {
      step.takeBy(worker);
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

  /** The collection also leaves the next load an empty heap. */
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
