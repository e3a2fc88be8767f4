package dev.hellobench.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The JDKs of a host. */
public interface HostJdks {
  /** The one that is used unless the user names another. */
  Jdk standard();

  /** Those that a search of the usual folders finds. */
  default List<Jdk> installed() {
    return List.of();
  }

  Optional<Jdk> in(Path folder);

  /** The folder of the JDK that has this java program, and reports this {@code java.home}. */
  Path homeOf(String java, String reportedHome);

  /** The path of a program of that JDK, such as jstat. */
  Optional<String> program(Path home, String name);

  /** The JDK of this machine that compiles sources for that one. */
  Jdk compilerFor(Jdk runtime);

  /**
   * The JVM flags that make a JVM there find and trust the same servers as the harness. Another
   * machine gets none, as they name files that it does not have.
   */
  default List<String> networkFlags() {
    return List.of();
  }
}
