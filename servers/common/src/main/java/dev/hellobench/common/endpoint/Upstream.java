package dev.hellobench.common.endpoint;

import java.net.URI;
import java.time.Duration;

/**
 * The server that {@code /upstream} calls. Each model calls it with its own kind of client, and all
 * keep to these limits.
 *
 * @param connections the most connections to it. Further calls wait for a free one
 * @param timeout for a whole call, including that wait
 */
public record Upstream(String host, int port, int connections, Duration timeout) {
  public static String path(Duration sleep) {
    return "/sleep?ms=" + sleep.toMillis();
  }

  public String authority() {
    return host + ":" + port;
  }

  public URI url(Duration sleep) {
    return URI.create("http://" + authority() + path(sleep));
  }
}
