package dev.hellobench.gate.build;

import dev.hellobench.measure.server.ServerJar;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Where the servers of one side come from. */
public sealed interface Build permits SingleJar, Checkout, Worktree {

  Optional<String> commit();

  /** A name for its server, if it is one server of any kind and no hellobench checkout. */
  Optional<String> soleServer();

  default boolean has(String server) throws IOException {
    return soleServer().isPresent() || servers().contains(server);
  }

  /** Those of a hellobench checkout. */
  default List<String> servers() throws IOException {
    return List.of();
  }

  ServerJar jar(String server) throws IOException;
}
