package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.contract.Target;
import dev.hellobench.model.UsageException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import javax.net.ssl.SSLException;

/**
 * A URL that the user typed.
 *
 * @param origin scheme, host and port
 * @param path with the query, in ASCII
 */
record ServerUrl(URI origin, String path) {

  static ServerUrl parse(String text) {
    try {
      URI given = new URI(new URI(text.contains("://") ? text : "http://" + text).toASCIIString());
      String scheme = String.valueOf(given.getScheme()).toLowerCase(Locale.ROOT);
      if (scheme.matches("https?") && given.getHost() != null && given.getPort() <= 65_535) {
        return new ServerUrl(
            new URI(scheme, null, given.getHost(), given.getPort(), null, null, null),
            (given.getRawPath().isEmpty() ? "/" : given.getRawPath())
                + (given.getRawQuery() == null ? "" : "?" + given.getRawQuery()));
      }
    } catch (URISyntaxException e) {
      // Refused below, like any other text that is no server's address.
    }
    throw new UsageException(
        "'" + text + "' is not a server's URL. Write it like http://127.0.0.1:8801.");
  }

  /** Why no connection can be made to that server, if none can. */
  static Optional<String> obstacle(Target server) {
    try {
      server.connect().close();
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
