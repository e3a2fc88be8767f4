package dev.hellobench.command;

import dev.hellobench.host.process.ChildProcesses;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C or SIGTERM, ends the children and lets the command wrap up before the JVM exits. */
public final class Interruption implements AutoCloseable {
  // Enough time to write the reports of a run that took hours.
  private static final Duration WRAP_UP_LIMIT = Duration.ofMinutes(1);

  private final CountDownLatch wrappedUp = new CountDownLatch(1);
  private final ChildProcesses children;

  public Interruption(ChildProcesses children) {
    this.children = children;
    Runtime.getRuntime().addShutdownHook(new Thread(this::onExit, "interruption"));
  }

  public boolean happened() {
    return children.isCancelled();
  }

  private void onExit() {
    children.cancel();
    try {
      wrappedUp.await(WRAP_UP_LIMIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    wrappedUp.countDown();
  }
}
