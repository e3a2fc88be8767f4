package dev.hellobench.host.ssh;

import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ProcStat;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A process on another host. It is controlled through the local ssh process. */
final class RemoteProcess extends ChildProcess {
  private static final Duration LOGIN_POLL = Duration.ofMillis(10);
  private static final Duration END_LIMIT = Duration.ofSeconds(3);
  private static final Duration HEARTBEAT = Duration.ofSeconds(3);

  private final Process ssh;
  private final SshConnection connection;
  private final String pidFile;

  RemoteProcess(Process ssh, SshConnection connection, String pidFile) {
    super(ssh);
    this.ssh = ssh;
    this.connection = connection;
    this.pidFile = pidFile;
    Thread heartbeat = new Thread(this::sendHeartbeats, "heartbeat");
    heartbeat.setDaemon(true);
    heartbeat.start();
  }

  /** Tells {@code watchdog.sh} that the harness is still there. */
  private void sendHeartbeats() {
    try {
      while (!endsWithin(HEARTBEAT)) {
        ssh.getOutputStream().write('\n');
        ssh.getOutputStream().flush();
      }
    } catch (IOException e) {
      // The process is being stopped.
    }
  }

  @Override
  public Optional<Long> pid() {
    return connection.firstLine("cat " + pidFile).map(Long::valueOf);
  }

  @Override
  public Optional<Duration> cpu() {
    String stat = pid().map(pid -> connection.answer("cat /proc/" + pid + "/stat")).orElse("");
    return ProcStat.parse(stat).stream()
        .findFirst()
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

  /** Unlike killing ssh, this waits until the port on the other host is free again. */
  private boolean endsWithItsInput() {
    try {
      ssh.getOutputStream().close();
    } catch (IOException e) {
      return false;
    }
    return endsWithin(END_LIMIT);
  }
}
