package dev.hellobench.host.ssh;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Tells {@code watchdog.sh} that the harness is still there. */
final class Heartbeat {
  private static final Duration INTERVAL = Duration.ofSeconds(3);

  private Heartbeat() {}

  static void start(Process ssh) {
    Thread beating = new Thread(() -> beat(ssh), "heartbeat");
    beating.setDaemon(true);
    beating.start();
  }

  private static void beat(Process ssh) {
    try {
      while (!ssh.waitFor(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        ssh.getOutputStream().write('\n');
        ssh.getOutputStream().flush();
      }
    } catch (IOException e) {
      // It is being ended.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
