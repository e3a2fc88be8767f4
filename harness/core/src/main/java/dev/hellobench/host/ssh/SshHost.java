package dev.hellobench.host.ssh;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostFiles;
import dev.hellobench.host.HostJdks;
import dev.hellobench.host.HostNetwork;
import dev.hellobench.host.HostProcesses;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Machines;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.secret.Secrets;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A Linux machine that is reached over SSH. */
final class SshHost implements Host {
  private final SshConnection connection;
  private final int cores;
  private final SshJdks jdks;
  private final SshFiles files;

  SshHost(SshConnection connection) throws IOException {
    this.connection = connection;
    this.cores = Integer.parseInt(connection.ask("nproc").text().strip());
    this.jdks = new SshJdks(connection, this);
    this.files = new SshFiles(connection, jdks);
  }

  @Override
  public Optional<String> givenName() {
    return Optional.of(connection.name());
  }

  @Override
  public Platform platform() {
    return Platform.LINUX;
  }

  @Override
  public int cores() {
    return cores;
  }

  @Override
  public Machine describe() {
    return Machines.describeLinux(line -> connection.answer(line).strip(), cores);
  }

  @Override
  public HostFiles files() {
    return files;
  }

  @Override
  public HostProcesses processes() {
    return new SshProcesses(connection);
  }

  @Override
  public HostNetwork network() {
    return new SshNetwork(connection);
  }

  @Override
  public HostJdks jdks() {
    return jdks;
  }

  @Override
  public Optional<CommandOutput> run(List<String> command) {
    try {
      CommandOutput output = connection.ask(Ssh.quoted(Secrets.revealWords(command)));
      return Optional.of(new CommandOutput(output.exitCode(), output.text().strip()));
    } catch (IOException lost) {
      return Optional.empty();
    }
  }

  /** Right to within half a round trip. */
  @Override
  public Duration clockAhead() throws IOException {
    Instant asked = Instant.now();
    Instant there =
        Instant.ofEpochMilli(Long.parseLong(connection.ask("date +%s%3N").text().strip()));
    return Duration.between(asked, there)
        .minus(Duration.between(asked, Instant.now()).dividedBy(2));
  }

  @Override
  public Duration takeLongestPause() {
    return Duration.ofMillis(
        connection
            .answer("{ sort -rn pauses && rm pauses; }")
            .lines()
            .filter(line -> line.matches("[0-9]{1,18}"))
            .mapToLong(Long::parseLong)
            .findFirst()
            .orElse(0));
  }

  @Override
  public int timesLost() {
    return connection.timesLost();
  }

  @Override
  public void disconnect() {
    connection.close();
  }
}
