package dev.hellobench.host.process;

import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A process that we started. Closing it makes sure that it is gone. */
public class ChildProcess implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(10);
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Process process;

  public ChildProcess(Process process) {
    this.process = process;
  }

  /** Its id on its own host. */
  public Optional<Long> pid() {
    return Optional.of(process.pid());
  }

  /** The program itself, where Java can see it. {@link #handle} may be the ssh that started it. */
  public Optional<ProcessHandle> programHandle() {
    return Optional.of(handle());
  }

  /** Waits until the program has begun, which on another host takes a login first. */
  public void awaitRunning(Duration limit) {}

  /** Empty once it has ended. */
  public Optional<Duration> cpu() {
    return CpuClock.read(process.pid()).filter(any -> isAlive());
  }

  /** For a process that has ended: a message, if a broken ssh connection ended it. */
  public Optional<Message> lostConnection() {
    return Optional.empty();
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

  /** What it prints on standard error, if that was not redirected. Ends with the process. */
  public Stream<String> errorLines() {
    return process.errorReader().lines();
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
    descendants.forEach(ProcessHandle::destroy);
    if (!allEndInTime(descendants)) {
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      allEndInTime(descendants);
    }
  }

  private boolean allEndInTime(List<ProcessHandle> descendants) {
    long startNanos = System.nanoTime();
    boolean ended = endsWithin(GRACE);
    // An orphan that nobody has collected yet counts as alive, but has no command any more.
    while (ended
        && descendants.stream()
            .anyMatch(each -> each.isAlive() && each.info().command().isPresent())) {
      LockSupport.parkNanos(POLL.toNanos());
      ended = Durations.since(startNanos).compareTo(GRACE) < 0;
    }
    return ended;
  }
}
