package dev.hellobench.gate.build;

import dev.hellobench.gate.GateException;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Where the servers of one side come from. Closing it removes whatever it had to create. */
public sealed interface Build extends AutoCloseable permits SingleJar, Checkout, Worktree {
  /** The argument names a file, a folder, or else a git ref. This changes no files. */
  static Build named(String given, Side side, BuildSettings buildSettings) {
    File file = new File(given);
    if (file.isFile()) {
      return SingleJar.runnable(file.toPath());
    }
    if (file.isDirectory()) {
      return new Checkout(file.toPath(), buildSettings.artifact());
    }
    return Worktree.of(given, buildSettings)
        .orElseThrow(
            () ->
                new UsageException(
                    "--{0}: '{1}' is not a jar, a folder, or a git ref of this repository. Check"
                        + " the spelling. A shallow clone may need 'git fetch' first.",
                    side.label(), given));
  }

  Optional<String> commit();

  /** Checks out its files. Call this before the methods below. */
  default void fetch(TrialFolder trialFolder) throws IOException, GateException {}

  /** A name for its server, if it is one server of any kind and no hellobench checkout. */
  Optional<String> soleServer();

  default boolean has(String server) throws IOException {
    return soleServer().isPresent() || servers().contains(server);
  }

  /** Those of a hellobench checkout. */
  default List<String> servers() throws IOException {
    return List.of();
  }

  default boolean needsBuilding() {
    return false;
  }

  default void make(List<String> servers, TrialFolder trialFolder)
      throws IOException, GateException {}

  ServerJar jar(String server) throws IOException;

  @Override
  default void close() {}
}
