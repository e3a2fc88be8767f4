package dev.hellobench.host.process;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostException;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts processes and remembers them, so that Ctrl-C can end these and no others. */
public final class ChildProcesses {
  private static final Duration SIGNAL_LAG = Duration.ofMillis(300);

  private final List<ChildProcess> started = new ArrayList<>();
  private final CountDownLatch cancelled = new CountDownLatch(1);

  interface Start {
    ChildProcess run() throws IOException;
  }

  /** Has one of our own jars end by itself if the harness is killed. */
  public static ProcessBuilder endingWithUs(ProcessBuilder builder) {
    builder
        .environment()
        .put("HELLOBENCH_EXIT_WITH_PID", Long.toString(ProcessHandle.current().pid()));
    return builder;
  }

  public ChildProcess start(ProcessBuilder builder) throws IOException {
    return launch(() -> Host.local().processes().start(builder, List.of()));
  }

  /** Starts a process whose standard input and output stay with us. */
  public InteractiveProcess startInteractive(ProcessBuilder builder) throws IOException {
    return new InteractiveProcess(launch(() -> Host.local().processes().startWithInput(builder)));
  }

  synchronized ChildProcess launch(Start start) throws IOException {
    if (isCancelled()) {
      throw new HostException(Message.of("the run was interrupted"));
    }
    started.removeIf(child -> !child.isAlive());
    ChildProcess child = start.run();
    started.add(child);
    return child;
  }

  /** Ends every child, and starts no more. Whoever waits for one of them then carries on. */
  public synchronized void cancel() {
    cancelled.countDown();
    // In parallel, or the waits for children that ignore the signal would add up.
    started.stream()
        .map(child -> CompletableFuture.runAsync(child::close, task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  public boolean isCancelled() {
    return cancelled.getCount() == 0;
  }

  /** Ctrl-C also reaches our children, and one of them may fail before we get the signal. */
  public boolean isCancelledAfter(boolean failed) {
    Duration limit = failed ? SIGNAL_LAG : Duration.ZERO;
    try {
      return cancelled.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
