package dev.hellobench.host;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Notices that this machine slept or was stopped: a thread that should wake often wakes late. */
final class PauseDetector {
  static final PauseDetector OF_THIS_MACHINE = new PauseDetector().started();

  private static final long TICK_MILLIS = 100;

  private long lastNanos = System.nanoTime();
  private long lastMillis = System.currentTimeMillis();
  private long longestMillis;

  private PauseDetector started() {
    Thread thread = new Thread(this::tickForEver, "pause-detector");
    thread.setDaemon(true);
    thread.start();
    return this;
  }

  /** The longest since the last call. */
  synchronized Duration takeLongest() {
    tick();
    Duration longest = Duration.ofMillis(longestMillis);
    longestMillis = 0;
    return longest;
  }

  private void tickForEver() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
      tick();
    }
  }

  /** Both clocks are read, because nanoTime stands still while Linux or macOS sleeps. */
  private synchronized void tick() {
    long nanos = System.nanoTime();
    long millis = System.currentTimeMillis();
    long passedMillis =
        Math.max(TimeUnit.NANOSECONDS.toMillis(nanos - lastNanos), millis - lastMillis);
    longestMillis = Math.max(longestMillis, passedMillis - TICK_MILLIS);
    lastNanos = nanos;
    lastMillis = millis;
  }
}
