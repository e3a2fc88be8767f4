package dev.hellobench.host.ssh;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostFiles;
import dev.hellobench.host.HostJdks;
import dev.hellobench.host.HostNetwork;
import dev.hellobench.host.HostProcesses;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Linux machine that is reached over SSH. */
final class SshHost implements Host {
  private final SshConnection connection;
  private final int cores;
  private final HostJdks jdks = new SshJdks();
  private final SshFiles files;

  SshHost(SshConnection connection) throws IOException {
    this.connection = connection;
    this.cores = Integer.parseInt(connection.ask("nproc").text().strip());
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
    return Machine.ofLinux(line -> connection.answer(line).strip(), cores);
  }

  @Override
  public long availableMemory() {
    String kilobytes =
        connection.answer("grep MemAvailable /proc/meminfo").replaceAll("[^0-9]", "");
    return kilobytes.isEmpty() ? 0 : 1024 * Long.parseLong(kilobytes);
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
    return new SshNetwork();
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
    Stream<String> pauses = connection.answer("{ sort -rn pauses && rm pauses; }").lines();
    String longest = pauses.filter(line -> line.matches("[0-9]{1,18}")).findFirst().orElse("0");
    return Duration.ofMillis(Long.parseLong(longest));
  }

  @Override
  public int timesLost() {
    return connection.timesLost();
  }

  @Override
  public void disconnect() {
    connection.close();
  }

  /** The JDKs of a host behind ssh. Its folders are not searched for more. */
  private final class SshJdks implements HostJdks {
    private @Nullable Jdk standard;

    @Override
    public synchronized Jdk standard() {
      if (standard == null) {
        standard =
            connection
                .firstLine("command -v \"${JAVA_HOME:+$JAVA_HOME/bin/}java\"")
                .flatMap(java -> Jdk.of(java, SshHost.this))
                .filter(found -> found.version().feature() >= JavaVersion.OF_OUR_JARS)
                .orElseThrow(
                    () ->
                        new UsageException(
                            "{0} has no Java 17 or newer. Install a JDK there, so that 'ssh {0}"
                                + " java -version' finds it.",
                            name()));
      }
      return standard;
    }

    @Override
    public Optional<Jdk> in(Path folder) {
      return Jdk.of(inBin(folder, "java"), SshHost.this);
    }

    @Override
    public Path homeOf(String java, String reportedHome) {
      return Path.of(reportedHome);
    }

    @Override
    public Optional<String> program(Path home, String name) {
      return connection.find(inBin(home, name));
    }

    @Override
    public Jdk compilerFor(Jdk runtime) {
      return Jdk.current();
    }

    private static String inBin(Path home, String name) {
      return home.toString().replace('\\', '/') + "/bin/" + name;
    }
  }

  /** The addresses and ports of a host behind ssh, as its /proc shows them. */
  private final class SshNetwork implements HostNetwork {
    private static final Pattern LISTENER = Pattern.compile(":(\\p{XDigit}{4}) \\S+ 0A ");

    @Override
    public boolean owns(InetAddress address) {
      return Pattern.compile(" " + Pattern.quote(address.getHostAddress()) + "\\s+/32 host LOCAL")
          .matcher(connection.answer("cat /proc/net/fib_trie"))
          .find();
    }

    @Override
    public Optional<String> publicName() {
      return Optional.of(connection.ssh().hostName());
    }

    @Override
    public Optional<String> harnessAddress() {
      return connection.firstLine("echo ${SSH_CONNECTION%% *}").map(String::strip);
    }

    @Override
    public boolean isFree(int port) {
      return LISTENER
          .matcher(connection.answer("grep -h ' 0A ' /proc/net/tcp /proc/net/tcp6"))
          .results()
          .noneMatch(socket -> Integer.parseInt(socket.group(1), 16) == port);
    }
  }
}
