package dev.hellobench.agent;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Gives any server the memory use of a real application: much short-lived garbage, and a cache
 * whose entries live long and are then replaced. A hello server alone keeps nothing alive, and is
 * too easy for every collector.
 *
 * <p>It allocates in proportion to the CPU time of the server's own threads. So it is idle without
 * a load, and a server that is slowed by its collector allocates less, as a real one would.
 */
public final class LiveDataAgent {
  private static final long BYTES_PER_CPU_SECOND = 1000L << 20;
  private static final int ONE_KEPT_IN = 10;

  private static final int PIECES = 8;
  private static final int PIECE_BYTES = 104;
  // With the headers of its nine objects.
  private static final int ENTRY_BYTES = 1024;
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
  // Windows advances a thread's CPU clock in steps of 16 ms.
  private static final long MOST_NANOS_AT_ONCE = TimeUnit.MILLISECONDS.toNanos(50);

  private final byte[][][] cache;
  // The garbage is stored here briefly, or the JIT compiler would not allocate it at all.
  private final byte[][][] latest = new byte[ONE_KEPT_IN][][];
  private final SplittableRandom random = new SplittableRandom(1);
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  private LiveDataAgent(long liveBytes) {
    cache = new byte[(int) Math.max(1, liveBytes / ENTRY_BYTES)][][];
    for (int index = 0; index < cache.length; index++) {
      cache[index] = newEntry();
    }
  }

  /** The JVM calls this before main. The argument is the size of the cache in bytes. */
  public static void premain(String liveBytes) {
    Thread thread = new Thread(new LiveDataAgent(Long.parseLong(liveBytes))::run, "live-data");
    thread.setDaemon(true);
    thread.start();
  }

  private void run() {
    long nanosPerGroup = TimeUnit.SECONDS.toNanos(ONE_KEPT_IN * ENTRY_BYTES) / BYTES_PER_CPU_SECOND;
    long before = cpuNanosOfOthers();
    long due = 0;
    while (true) {
      LockSupport.parkNanos(TICK_NANOS);
      long now = cpuNanosOfOthers();
      // The sum falls when a thread ends.
      due += Math.max(0, Math.min(now - before, MOST_NANOS_AT_ONCE));
      before = now;
      for (; due >= nanosPerGroup; due -= nanosPerGroup) {
        for (int index = 0; index < ONE_KEPT_IN; index++) {
          latest[index] = newEntry();
        }
        cache[random.nextInt(cache.length)] = latest[0];
      }
    }
  }

  /** The threads of the collector and of the JIT compiler are not among them. */
  private long cpuNanosOfOthers() {
    long sum = -threads.getCurrentThreadCpuTime();
    for (long id : threads.getAllThreadIds()) {
      sum += Math.max(0, threads.getThreadCpuTime(id));
    }
    return sum;
  }

  private static byte[][] newEntry() {
    byte[][] entry = new byte[PIECES][];
    for (int index = 0; index < PIECES; index++) {
      entry[index] = new byte[PIECE_BYTES];
    }
    return entry;
  }
}
