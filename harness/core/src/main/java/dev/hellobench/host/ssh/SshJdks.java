package dev.hellobench.host.ssh;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostJdks;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Jdk;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JDKs of a host behind ssh. Its folders are not searched for more. */
final class SshJdks implements HostJdks {
  private final SshConnection connection;
  private final Host host;
  private @Nullable Jdk standard;

  SshJdks(SshConnection connection, Host host) {
    this.connection = connection;
    this.host = host;
  }

  @Override
  public synchronized Jdk standard() {
    if (standard == null) {
      standard =
          connection
              .firstLine("command -v \"${JAVA_HOME:+$JAVA_HOME/bin/}java\"")
              .flatMap(java -> Jdk.of(java, host))
              .filter(found -> found.version().feature() >= JavaVersion.OLDEST)
              .orElseThrow(
                  () ->
                      new UsageException(
                          "{0} has no Java 17 or newer. Install a JDK there, so that 'ssh {0} java"
                              + " -version' finds it.",
                          host.name()));
    }
    return standard;
  }

  @Override
  public List<Jdk> installed() {
    return List.of();
  }

  @Override
  public Optional<Jdk> in(Path folder) {
    return Jdk.of(inBin(folder, "java"), host);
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

  /** The harness's flags name files that the host does not have. */
  @Override
  public List<String> networkFlags() {
    return List.of();
  }

  private static String inBin(Path home, String name) {
    return home.toString().replace('\\', '/') + "/bin/" + name;
  }
}
