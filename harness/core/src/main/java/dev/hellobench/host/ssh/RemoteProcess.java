package dev.hellobench.host.ssh;

import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ProcStat;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A process on another host. The ssh that started it stands for it here. */
final class RemoteProcess extends ChildProcess {
  private static final Duration LOGIN_POLL = Duration.ofMillis(10);
  private static final Duration END_LIMIT = Duration.ofSeconds(3);

  private final Process ssh;
  private final SshConnection connection;
  private final String pidFile;

  RemoteProcess(Process ssh, SshConnection connection, String pidFile) {
    super(ssh);
    this.ssh = ssh;
    this.connection = connection;
    this.pidFile = pidFile;
  }

  @Override
  public Optional<Long> pid() {
    return connection.firstLine("cat " + pidFile).map(Long::valueOf);
  }

  @Override
  public Optional<Duration> cpu() {
    return pid()
        .flatMap(
            pid ->
                ProcStat.parse(connection.answer("cat /proc/" + pid + "/stat")).stream()
                    .findFirst())
        .map(process -> Duration.ofMillis(process.own().millis()));
  }

  @Override
  public Optional<ProcessHandle> programHandle() {
    return Optional.empty();
  }

  @Override
  public void awaitRunning(Duration limit) {
    long startNanos = System.nanoTime();
    boolean waiting = true;
    while (waiting && cpu().isEmpty()) {
      waiting = !endsWithin(LOGIN_POLL) && Durations.since(startNanos).compareTo(limit) < 0;
    }
  }

  @Override
  public Optional<Message> lostConnection() {
    return exitCode() == Ssh.FAILED
        ? Optional.of(HostLostException.reason(connection.name()))
        : Optional.empty();
  }

  @Override
  public void close() {
    if (isAlive() && !endsWithItsInput()) {
      super.close();
    }
  }

  /** Ending ssh would do too, but would not wait until the other host has its port back. */
  private boolean endsWithItsInput() {
    try {
      ssh.getOutputStream().close();
    } catch (IOException e) {
      return false;
    }
    return endsWithin(END_LIMIT);
  }
}
