package dev.hellobench.common.endpoint;

/** Burns a known amount of CPU, to plant a slowdown. */
final class Spin {
  // A longer step between two clock readings means that another thread had the core.
  private static final long LONGEST_OWN_STEP_NANOS = 20_000;

  private Spin() {}

  static void burn(long nanos) {
    if (nanos == 0) {
      return;
    }
    long previous = System.nanoTime();
    long burnt = 0;
    while (burnt < nanos) {
      long now = System.nanoTime();
      burnt += Math.min(now - previous, LONGEST_OWN_STEP_NANOS);
      previous = now;
    }
  }
}
