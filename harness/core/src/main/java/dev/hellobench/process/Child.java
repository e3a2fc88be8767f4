package dev.hellobench.process;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process that we started. Closing it makes sure that it is gone. */
public final class Child implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Process process;

  Child(Process process) {
    this.process = process;
  }

  Process process() {
    return process;
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public int exitCode() {
    return process.exitValue();
  }

  public boolean endsWithin(Duration limit) {
    try {
      return process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Nothing interrupts the harness's threads", e);
    }
  }

  public int awaitExit() {
    return process.onExit().join().exitValue();
  }

  @Override
  public void close() {
    if (!process.isAlive()) {
      return;
    }
    // A wrapper script's children can be found only while the script lives.
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroy();
    if (!endsWithin(GRACE)) {
      process.destroyForcibly();
      endsWithin(GRACE);
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}
