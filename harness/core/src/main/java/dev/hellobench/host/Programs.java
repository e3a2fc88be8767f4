package dev.hellobench.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds programs as a shell would. */
public final class Programs {
  private static final List<String> ENDINGS =
      Platform.current() == Platform.WINDOWS ? List.of(".exe", ".cmd", ".bat") : List.of("");

  private Programs() {}

  public static Optional<Path> onPath(String name) {
    String path = Objects.toString(System.getenv("PATH"), "");
    for (String entry : path.split(File.pathSeparator, -1)) {
      try {
        Optional<Path> found = entry.isEmpty() ? Optional.empty() : in(Path.of(entry), name);
        if (found.isPresent()) {
          return found;
        }
      } catch (InvalidPathException e) {
        // A shell passes over a broken entry too.
      }
    }
    return Optional.empty();
  }

  public static Optional<Path> in(Path folder, String name) {
    return ENDINGS.stream()
        .map(ending -> folder.resolve(name + ending).toAbsolutePath())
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
}
