package dev.hellobench.model;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/**
 * A URL that the user typed.
 *
 * @param origin scheme, host and port
 * @param path with the query, in ASCII
 */
public record ServerUrl(URI origin, String path) {

  public static ServerUrl parse(String text) {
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

  public int port() {
    return origin.getPort() >= 0 ? origin.getPort() : origin.getScheme().equals("https") ? 443 : 80;
  }
}
