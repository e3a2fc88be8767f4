package dev.hellobench.process;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts processes and remembers them, so that Ctrl-C can end these and no others. */
public final class Children {
  private final List<Child> started = new ArrayList<>();
  private final CountDownLatch cancelled = new CountDownLatch(1);

  public synchronized Child start(ProcessBuilder builder) throws IOException {
    if (isCancelled()) {
      throw new IOException("the run was interrupted");
    }
    started.removeIf(child -> !child.isAlive());
    Process process = builder.start();
    process.getOutputStream().close();
    Child child = new Child(process);
    started.add(child);
    return child;
  }

  /** Ends every child, and starts no more. Whoever waits for one of them then carries on. */
  public synchronized void cancel() {
    cancelled.countDown();
    started.parallelStream().forEach(Child::close);
  }

  public boolean isCancelled() {
    return cancelled.getCount() == 0;
  }

  public boolean isCancelledWithin(Duration limit) {
    try {
      return cancelled.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
