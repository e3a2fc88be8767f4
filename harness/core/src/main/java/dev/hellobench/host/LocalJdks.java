package dev.hellobench.host;

import dev.hellobench.secret.Secrets;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The JDKs of this machine. */
final class LocalJdks implements HostJdks {
  private static final List<String> NETWORK_PROPERTIES =
      List.of(
          "javax.net.ssl.trustStore",
          "javax.net.ssl.trustStoreType",
          "javax.net.ssl.trustStorePassword",
          "jdk.net.hosts.file");

  @Override
  public Jdk standard() {
    return Jdk.current();
  }

  @Override
  public List<Jdk> installed() {
    return Jdks.installed();
  }

  /** It runs java to learn the version, because not every JDK has a release file. */
  @Override
  public Optional<Jdk> in(Path folder) {
    Path macHome = folder.resolve("Contents").resolve("Home");
    Path home = (Files.isDirectory(macHome) ? macHome : folder).toAbsolutePath();
    return program(home, "java")
        .flatMap(java -> Jdk.of(java, Host.local()))
        .map(found -> new Jdk(home, found.version(), Host.local()));
  }

  /** Only the ASCII part of the reported path is sure to come through a pipe. */
  @Override
  public Path homeOf(String java, String reportedHome) {
    return Path.of(java).resolveSibling("..").normalize();
  }

  @Override
  public Optional<String> program(Path home, String name) {
    return Programs.in(home.resolve("bin"), name).map(Path::toString);
  }

  @Override
  public Jdk compilerFor(Jdk runtime) {
    return runtime;
  }

  @Override
  public List<String> networkFlags() {
    List<String> flags = new ArrayList<>();
    for (String name : NETWORK_PROPERTIES) {
      String value = System.getProperty(name);
      if (value != null) {
        // The other JVM starts in another folder, so a relative path would be wrong.
        File file = new File(value);
        flags.add("-D" + name + "=" + (file.isFile() ? file.getAbsolutePath() : value));
      }
    }
    return Secrets.withholdInWords("", flags);
  }
}
