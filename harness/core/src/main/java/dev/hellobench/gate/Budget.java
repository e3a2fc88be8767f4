package dev.hellobench.gate;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;

/** The time that a gate may take. When it is up, whatever is still running is ended. */
final class Budget implements AutoCloseable {
  private final Optional<Duration> limit;
  private final long startNanos = System.nanoTime();
  private final Timer alarm = new Timer("budget", /* isDaemon= */ true);

  Budget(Optional<Duration> limit, ChildProcesses children) {
    this.limit = limit;
    TimerTask endAll =
        new TimerTask() {
          @Override
          public void run() {
            children.cancel();
          }
        };
    // A little late, as the timer's clock is coarser than ours.
    limit.ifPresent(time -> alarm.schedule(endAll, time.toMillis() + 20));
  }

  boolean hasRoomFor(Duration more) {
    return limit
        .filter(time -> Durations.since(startNanos).plus(more).compareTo(time) >= 0)
        .isEmpty();
  }

  @Override
  public void close() {
    alarm.cancel();
  }
}
