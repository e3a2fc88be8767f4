package dev.hellobench.host.ssh;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.secret.HomeFolder;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The system's OpenSSH client, aimed at one host. Keys, users, ports and the checking of host keys
 * are left to the user's configuration.
 *
 * @param config in place of the usual file
 */
public record Ssh(String destination, Optional<Path> config) {
  /** The exit code of ssh itself, where the command has none. */
  static final int FAILED = 255;

  // Nobody is there to answer a question, and a dead connection has to show within seconds.
  private static final List<String> SETTINGS =
      List.of(
          "BatchMode=yes",
          "ConnectTimeout=10",
          "ServerAliveInterval=3",
          "ServerAliveCountMax=4",
          "RemoteCommand=none");
  private static final Pattern DESTINATION = Pattern.compile("[\\w\\[][\\w.@:/%\\[\\]-]*");
  private static final Duration TRANSFER_LIMIT = Duration.ofMinutes(30);

  public Ssh {
    if (!DESTINATION.matcher(destination).matches()) {
      throw new UsageException(
          "'{0}' is not a host. Write it as you would for ssh: bench1, or user@bench1.",
          destination);
    }
  }

  /** Logs in. Refuses a host that cannot be used, with the reason. */
  public Host connect() throws IOException {
    SshConnection connection = SshConnection.open(this);
    Host host = new SshHost(connection);
    HomeFolder.add(connection.homeFolder());
    return host;
  }

  /** The machine's name or address, according to the ssh configuration. */
  String hostName() {
    return CommandOutput.of(words(List.of("-G"))).stream()
        .flatMap(output -> output.text().lines())
        .filter(line -> line.startsWith("hostname "))
        .map(line -> line.substring("hostname ".length()))
        .findFirst()
        .orElse(destination);
  }

  /** The login shell there splits the command anew, so each word is quoted for it. */
  List<String> command(List<String> options, List<String> remoteWords) {
    List<String> command = words(options);
    command.add("exec " + quoted(remoteWords));
    return command;
  }

  static String quoted(List<String> words) {
    return words.stream()
        .map(word -> CommandText.quote(word, Platform.LINUX))
        .collect(joining(" "));
  }

  /** Runs a line of sh on a connection of its own, with that file as its input. */
  CommandOutput feed(String script, Path input) throws IOException {
    return CommandOutput.of(
            new ProcessBuilder(command(List.of(), List.of("sh", "-c", script)))
                .redirectInput(input.toFile()),
            TRANSFER_LIMIT)
        .orElseThrow(() -> new HostLostException(destination));
  }

  private List<String> words(List<String> options) {
    Optional<Path> program = Programs.onPath("ssh");
    if (program.isEmpty()) {
      throw new UsageException(
          "other hosts are reached with ssh, which is not installed. Install OpenSSH's client.");
    }
    List<String> words = new ArrayList<>(List.of(program.get().toString(), "-T"));
    config.ifPresent(file -> words.addAll(List.of("-F", file.toAbsolutePath().toString())));
    SETTINGS.forEach(setting -> words.addAll(List.of("-o", setting)));
    words.addAll(options);
    words.addAll(List.of("--", destination));
    return words;
  }
}
