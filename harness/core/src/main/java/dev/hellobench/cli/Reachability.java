package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.contract.Target;
import java.io.IOException;
import java.util.Optional;
import javax.net.ssl.SSLException;

/** Tries a server that the user named, before anything is asked of it. */
final class Reachability {
  private Reachability() {}

  /** Why no connection can be made to that server, if none can. */
  static Optional<String> obstacle(Target server) {
    try {
      server.greet();
      return Optional.empty();
    } catch (SSLException e) {
      return Optional.of(
          tr(
              "no TLS connection to {0}: {1}. For a self-signed certificate, add --insecure.",
              server.address(), String.valueOf(e.getMessage())));
    } catch (IOException e) {
      return Optional.of(
          tr(
              "cannot connect to {0} ({1}). Start the server, and check host and port.",
              server.address(), String.valueOf(e.getMessage())));
    }
  }
}
