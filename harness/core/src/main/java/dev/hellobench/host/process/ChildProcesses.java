package dev.hellobench.host.process;

import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.host.SshHost;
import dev.hellobench.measure.Status;
import dev.hellobench.secret.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts processes and remembers them, so that Ctrl-C can end these and no others. */
public final class ChildProcesses {
  // Java cannot signal a process group. A shell does so once the pipe from us is closed: when the
  // command ends, when we end it, and when we are killed.
  private static final String GROUP =
      "exec 3<&0; ( (trap '' TERM; read -r _ <&3; kill -s TERM -- -$$; sleep 2; kill -s KILL --"
          + " -$$) >/dev/null 2>&1 & ); exec \"$@\" </dev/null 3<&-";
  private static final Duration SIGNAL_LAG = Duration.ofMillis(300);

  private final List<ChildProcess> started = new ArrayList<>();
  private final CountDownLatch cancelled = new CountDownLatch(1);

  private interface Start {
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
    ChildProcess child = launch(builder);
    child.process().getOutputStream().close();
    return child;
  }

  /** Starts a process whose standard input and output stay with us. */
  public InteractiveProcess converse(ProcessBuilder builder) throws IOException {
    return new InteractiveProcess(launch(builder));
  }

  /**
   * All that it starts ends with it, or with the harness. Where there is no setsid, it is just
   * started.
   */
  ChildProcess startAsGroup(ProcessBuilder builder) throws IOException {
    Optional<Path> setsid =
        Programs.onPath("setsid").filter(any -> Platform.current() == Platform.LINUX);
    if (setsid.isEmpty()) {
      return start(builder);
    }
    List<String> command =
        new ArrayList<>(List.of(setsid.get().toString(), "/bin/sh", "-c", GROUP, "hellobench"));
    command.addAll(builder.command());
    return launch(builder.command(command));
  }

  /** Its standard input stays open, as the end of that ends it. */
  ChildProcess startOn(SshHost host, ProcessBuilder builder, List<String> sshOptions)
      throws IOException {
    return launch(() -> host.launch(builder, sshOptions));
  }

  private ChildProcess launch(ProcessBuilder builder) throws IOException {
    return launch(
        () -> {
          List<String> withheld = builder.command();
          try {
            return new ChildProcess(builder.command(Secrets.revealWords(withheld)).start());
          } finally {
            builder.command(withheld);
          }
        });
  }

  private synchronized ChildProcess launch(Start start) throws IOException {
    if (isCancelled()) {
      throw new IOException("the run was interrupted");
    }
    started.removeIf(child -> !child.isAlive());
    ChildProcess child = start.run();
    started.add(child);
    return child;
  }

  /** Ends every child, and starts no more. Whoever waits for one of them then carries on. */
  public synchronized void cancel() {
    cancelled.countDown();
    // A thread each, or the grace of those that ignore the signal would add up.
    started.stream()
        .map(child -> CompletableFuture.runAsync(child::close, task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  public boolean isCancelled() {
    return cancelled.getCount() == 0;
  }

  /** Ctrl-C reaches our children too, and one of them may fail of it before we hear of it. */
  public boolean isCancelledAfter(Status outcome) {
    Duration limit = outcome == Status.FAILED ? SIGNAL_LAG : Duration.ZERO;
    try {
      return cancelled.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
