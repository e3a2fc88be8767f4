package dev.hellobench.host;

import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the JDKs on this machine, in the places where installers put them. */
public final class Jdks {

  private Jdks() {}

  /** The running one first. */
  public static List<Jdk> installed() {
    Stream<Path> named =
        new TreeMap<>(System.getenv())
            .entrySet().stream()
                .filter(variable -> variable.getKey().startsWith("JAVA_HOME"))
                .flatMap(variable -> path(variable.getValue()));
    Jdk current = Jdk.current();
    Stream<Jdk> others =
        Stream.concat(named, usualParents().flatMap(Jdks::children))
            .map(Jdks::real)
            .distinct()
            .filter(folder -> !folder.equals(real(current.home())))
            .flatMap(folder -> Host.local().jdks().in(folder).stream());
    return Stream.concat(Stream.of(current), others).toList();
  }

  /** The JDK that a user named with {@code --jdk}. */
  public static Jdk require(Path folder, Host host) {
    Jdk jdk =
        host.jdks()
            .in(folder)
            .orElseThrow(
                () ->
                    new UsageException(
                        "there is no JDK in {0}. Give --jdk the folder that holds bin/java;"
                            + " 'hellobench doctor' lists those installed.",
                        host.givenName()
                            .map(name -> Message.of("{0} on {1}", folder, name))
                            .orElse(Message.verbatim(folder.toString()))));
    if (jdk.version().feature() < JavaVersion.OLDEST) {
      throw new UsageException(
          "{0} holds Java {1}, and the servers need 17 or newer. Give --jdk a newer one.",
          folder, jdk.version().version());
    }
    return jdk;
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
        .flatMap(Jdks::path);
  }

  private static Stream<Path> path(String text) {
    try {
      return Stream.of(Path.of(text));
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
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
