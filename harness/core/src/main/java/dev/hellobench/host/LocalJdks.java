package dev.hellobench.host;

import dev.hellobench.secret.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The JDKs of this machine. They are searched for where installers put them. */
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

  /** The running one first. */
  @Override
  public List<Jdk> installed() {
    Map<String, String> variables = new TreeMap<>(System.getenv());
    Stream<Path> named =
        variables.entrySet().stream()
            .filter(variable -> variable.getKey().matches("JAVA_HOME.*|JAVA[0-9]+_HOME"))
            .flatMap(variable -> Programs.path(variable.getValue()));
    Jdk current = Jdk.current();
    Stream<Jdk> others =
        Stream.concat(named, usualParents().flatMap(LocalJdks::children))
            .map(LocalJdks::real)
            .distinct()
            .filter(folder -> !folder.equals(real(current.home())))
            .flatMap(folder -> in(folder).stream());
    return Stream.concat(Stream.of(current), others).toList();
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

  private static Stream<Path> usualParents() {
    String user = System.getProperty("user.home");
    String programs = Objects.toString(System.getenv("ProgramFiles"), "C:/Program Files");
    return Stream.of(
            "/usr/lib/jvm",
            "/Library/Java/JavaVirtualMachines",
            user + "/Library/Java/JavaVirtualMachines",
            user + "/.sdkman/candidates/java",
            user + "/.jdks",
            programs + "/Java",
            programs + "/Eclipse Adoptium",
            programs + "/Microsoft",
            programs + "/Zulu",
            programs + "/Amazon Corretto")
        .flatMap(Programs::path);
  }

  private static Stream<Path> children(Path parent) {
    try (Stream<Path> folders = Files.list(parent)) {
      return folders.sorted().toList().stream();
    } catch (IOException e) {
      return Stream.empty();
    }
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder;
    }
  }
}
