package dev.hellobench.host.ssh;

import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.InteractiveProcess;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;

/** One shell on another host for all our small questions, each of which would cost a login. */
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
    shell.say("{ " + line + "; } </dev/null 2>&1; printf '\\n%s %s\\n' " + endMark + " $?");
    StringJoiner text = new StringJoiner("\n");
    for (Optional<String> heard = shell.hear(LIMIT); heard.isPresent(); heard = shell.hear(LIMIT)) {
      if (heard.get().startsWith(endMark)) {
        return new CommandOutput(
            Integer.parseInt(heard.get().substring(endMark.length() + 1)), text.toString());
      }
      text.add(heard.get());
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
