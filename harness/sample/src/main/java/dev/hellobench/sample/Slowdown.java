package dev.hellobench.sample;

import java.lang.management.ManagementFactory;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Slowdowns for the gate to find. Each is off unless a JVM flag sets its size, as -Drounds=1000
 * does.
 */
final class Slowdown {
  /** Each request computes a checksum of so many rounds. */
  private static final int ROUNDS = Integer.getInteger("rounds", 0);

  /**
   * Each request makes so many small objects, which live long enough for the collector to copy
   * them.
   */
  private static final int OBJECTS = Integer.getInteger("objects", 0);

  /** A task uses so much CPU time every second. */
  private static final int TIMER_MILLIS = Integer.getInteger("timerMillis", 0);

  /** One request in a thousand uses so much more CPU time. */
  private static final int RARE_MICROS = Integer.getInteger("rareMicros", 0);

  /** One request in fifty waits so long. */
  private static final int TAIL_MILLIS = Integer.getInteger("tailMillis", 0);

  private final Object[] recent = new Object[OBJECTS == 0 ? 0 : 20_000];
  // The compiler would remove work whose result nobody keeps.
  private final AtomicLong result = new AtomicLong();

  static Slowdown start() {
    Slowdown slowdown = new Slowdown();
    if (TIMER_MILLIS > 0) {
      TimerTask task =
          new TimerTask() {
            @Override
            public void run() {
              slowdown.useCpu(TimeUnit.MILLISECONDS.toNanos(TIMER_MILLIS));
            }
          };
      new Timer(/* isDaemon= */ true).scheduleAtFixedRate(task, 0, 1000);
    }
    return slowdown;
  }

  void apply(long order) {
    if (ROUNDS > 0) {
      result.set(checksum(order, ROUNDS));
    }
    if (OBJECTS > 0) {
      recent[(int) (order % recent.length)] = history();
    }
    if (RARE_MICROS > 0 && order % 1000 == 0) {
      useCpu(TimeUnit.MICROSECONDS.toNanos(RARE_MICROS));
    }
    if (TAIL_MILLIS > 0 && order % 50 == 0) {
      waitUntil(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(TAIL_MILLIS));
    }
  }

  private static long checksum(long seed, int rounds) {
    long sum = seed;
    for (int round = 0; round < rounds; round++) {
      sum = 31 * sum + (sum >>> 7);
    }
    return sum;
  }

  private static Object[] history() {
    Object[] history = new Object[OBJECTS];
    for (int index = 0; index < OBJECTS; index++) {
      history[index] = new Object();
    }
    return history;
  }

  private void useCpu(long nanos) {
    var threads = ManagementFactory.getThreadMXBean();
    long end = threads.getCurrentThreadCpuTime() + nanos;
    while (threads.getCurrentThreadCpuTime() < end) {
      result.set(checksum(end, 10_000));
    }
  }

  /** A thread of a pool can be woken early. */
  private static void waitUntil(long nanos) {
    while (System.nanoTime() < nanos) {
      LockSupport.parkNanos(nanos - System.nanoTime());
    }
  }
}
