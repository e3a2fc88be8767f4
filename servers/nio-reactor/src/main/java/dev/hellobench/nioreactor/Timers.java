package dev.hellobench.nioreactor;

import java.time.Duration;
import java.util.PriorityQueue;

/** Lets an event loop run a task later without blocking. Only that loop's thread may use it. */
final class Timers {
  private record Timer(long dueNanos, Runnable task) {}

  private final PriorityQueue<Timer> timers =
      new PriorityQueue<>((a, b) -> Long.signum(a.dueNanos() - b.dueNanos()));

  void schedule(Duration delay, Runnable task) {
    timers.add(new Timer(System.nanoTime() + delay.toNanos(), task));
  }

  /** How long the selector may block. For a selector, 0 means no limit. */
  long millisToNext() {
    Timer next = timers.peek();
    if (next == null) {
      return 0;
    }
    long nanos = next.dueNanos() - System.nanoTime();
    return Math.max(1, (nanos + 999_999) / 1_000_000);
  }

  void runDue() {
    long now = System.nanoTime();
    while (!timers.isEmpty() && timers.element().dueNanos() - now <= 0) {
      timers.remove().task().run();
    }
  }
}
