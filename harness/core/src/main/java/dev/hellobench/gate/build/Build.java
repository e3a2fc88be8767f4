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
  /** What a user's word stands for: a file, a folder, or else a git ref. Nothing is changed yet. */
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
                    "--"
                        + side.label()
                        + ": '"
                        + given
                        + "' is no jar, no folder, and no git ref of a repository here. Check the"
                        + " spelling. A shallow clone may need 'git fetch' first."));
  }

  Optional<String> commit();

  /** Brings its files to hand, so that the methods below can be asked. */
  default void fetch(TrialFolder trialFolder) throws IOException, GateException {}

  /** A name for its server, if it is one server of any kind and no hellobench checkout. */
  Optional<String> soleServer();

  boolean has(String server) throws IOException;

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
