package dev.hellobench.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells which build of hellobench, or of a checkout, is in use. */
public final class Versions {
  private Versions() {}

  /** The versions that the build wrote down, hellobench's own among them. */
  public static Map<String, String> libraries() {
    Properties properties = new Properties();
    try (InputStream in =
        requireNonNull(Versions.class.getResourceAsStream("/versions.properties"))) {
      properties.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> versions = new TreeMap<>();
    properties.forEach((name, version) -> versions.put(name.toString(), version.toString()));
    return versions;
  }

  /** That of a checkout, marked if it has changes of its own. */
  public static Optional<String> commit(Path home) {
    if (!Files.exists(home.resolve(".git"))) {
      return Optional.empty();
    }
    boolean modified =
        git(home, "--no-optional-locks", "status", "--porcelain", "--", ".", ":!results")
            .filter(changes -> !changes.isEmpty())
            .isPresent();
    return git(home, "rev-parse", "--short=12", "HEAD")
        .map(commit -> modified ? commit + "-modified" : commit);
  }

  private static Optional<String> git(Path home, String... args) {
    return Host.local()
        .outputOf(Stream.concat(Stream.of("git", "-C", home.toString()), Stream.of(args)).toList());
  }
}
