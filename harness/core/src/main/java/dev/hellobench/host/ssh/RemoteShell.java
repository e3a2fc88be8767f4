package dev.hellobench.host.ssh;

import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.InteractiveProcess;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;

/** One shell on another host for all short commands, so that each does not need a login. */
final class RemoteShell implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private final String host;
  private final InteractiveProcess shell;
  private final String endMark = UUID.randomUUID().toString();
  private volatile boolean lost;

  RemoteShell(String host, InteractiveProcess shell) {
    this.host = host;
    this.shell = shell;
  }

  synchronized CommandOutput ask(String line) throws HostLostException {
    shell.writeLine("{ " + line + "; } </dev/null 2>&1; printf '\\n%s %s\\n' " + endMark + " $?");
    StringJoiner text = new StringJoiner("\n");
    for (Optional<String> next = shell.readLine(LIMIT);
        next.isPresent();
        next = shell.readLine(LIMIT)) {
      if (next.get().startsWith(endMark)) {
        return new CommandOutput(
            Integer.parseInt(next.get().substring(endMark.length() + 1)), text.toString());
      }
      text.add(next.get());
    }
    lost = true;
    throw new HostLostException(host);
  }

  boolean isLost() {
    return lost || !shell.handle().isAlive();
  }

  @Override
  public void close() {
    shell.close();
  }
}
