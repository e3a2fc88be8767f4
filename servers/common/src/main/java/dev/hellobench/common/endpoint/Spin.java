package dev.hellobench.common.endpoint;

/** Uses a known amount of CPU time, to make a server slower on purpose. */
final class Spin {
  // A longer step between two clock readings means that another thread was running on the core.
  private static final long MAX_STEP_NANOS = 20_000;

  private Spin() {}

  static void burn(long nanos) {
    if (nanos == 0) {
      return;
    }
    long previous = System.nanoTime();
    long burnt = 0;
    while (burnt < nanos) {
      long now = System.nanoTime();
      burnt += Math.min(now - previous, MAX_STEP_NANOS);
      previous = now;
    }
  }
}
