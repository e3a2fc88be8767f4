package dev.hellobench.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs as a shell would. */
public final class Programs {
  private static final List<String> ENDINGS =
      Platform.current() == Platform.WINDOWS ? List.of(".exe", ".cmd", ".bat") : List.of("");

  private Programs() {}

  public static Optional<Path> onPath(String name) {
    return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .flatMap(Programs::path)
        .flatMap(folder -> in(folder, name).stream())
        .findFirst();
  }

  public static Optional<Path> in(Path folder, String name) {
    return ENDINGS.stream()
        .flatMap(ending -> path(name + ending))
        .map(file -> folder.resolve(file).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  /** The bare name where typing it starts the same program, and otherwise the word unchanged. */
  public static String shortened(String word) {
    File file = new File(word);
    if (!file.isAbsolute()) {
      return word;
    }
    String name = file.getName().replaceFirst("\\.(exe|cmd|bat)$", "");
    try {
      Optional<Path> found = onPath(name);
      return found.isPresent() && Files.isSameFile(found.get(), file.toPath()) ? name : word;
    } catch (IOException | InvalidPathException e) {
      return word;
    }
  }

  /** Nothing for a text that is no path. A shell passes over such an entry too. */
  static Stream<Path> path(String text) {
    try {
      return Stream.of(Path.of(text));
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }
}
