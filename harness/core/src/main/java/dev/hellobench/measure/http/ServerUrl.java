package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.text.UsageException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.HttpUrl;

/**
 * A URL that the user typed, read as a browser reads it.
 *
 * @param origin scheme, host and port. Take it apart with {@link #host(URI)} and {@link
 *     #port(URI)}: URI's own methods know neither for a name like my_app
 * @param path with the query, in ASCII
 * @param authorization the value of the Authorization header, if the URL has a user or a password
 */
public record ServerUrl(URI origin, String path, Optional<String> authorization) {
  private static final Pattern SCHEME = Pattern.compile("(?i)\\s*([a-z][a-z0-9+.-]*://|https?:/)");

  public static ServerUrl parse(String text) {
    try {
      HttpUrl url = HttpUrl.get(SCHEME.matcher(text).lookingAt() ? text : "http://" + text);
      String host = url.host().contains(":") ? "[" + url.host() + "]" : url.host();
      String port = url.port() == HttpUrl.defaultPort(url.scheme()) ? "" : ":" + url.port();
      return new ServerUrl(
          URI.create(url.scheme() + "://" + host + port),
          url.encodedPath() + (url.encodedQuery() == null ? "" : "?" + url.encodedQuery()),
          url.username().isEmpty() && url.password().isEmpty()
              ? Optional.empty()
              : Optional.of(Credentials.basic(url.username(), url.password(), UTF_8)));
    } catch (IllegalArgumentException e) {
      // Not kept as the cause, since its message can quote the password.
      throw notAUrl(text);
    }
  }

  /**
   * A path and its query, with what a browser would encode encoded. Doing so twice changes nothing.
   */
  public static String encode(String path) {
    return parse("http://localhost" + path).path();
  }

  /** A name or an address, without the brackets of IPv6. */
  public static String host(URI origin) {
    return HttpUrl.get(origin.toString()).host();
  }

  /** The scheme's own port, if the origin names none. */
  public static int port(URI origin) {
    return HttpUrl.get(origin.toString()).port();
  }

  public int port() {
    return port(origin);
  }

  public String host() {
    return host(origin);
  }

  /** What the URL adds to each request. */
  public Map<String, String> headers() {
    return authorization.map(value -> Map.of("Authorization", value)).orElse(Map.of());
  }

  /** Without the user and the password. */
  @Override
  public String toString() {
    return origin + path;
  }

  /** In a broken URL, anything before the last @ can be part of a password. */
  private static UsageException notAUrl(String text) {
    return text.contains("@")
        ? new UsageException(
            "the URL with a user name is not a server's URL. Write it like"
                + " http://user:password@127.0.0.1:8801, and percent-encode any / ? # in the"
                + " password.")
        : new UsageException(
            "'{0}' is not a server's URL. Write it like http://127.0.0.1:8801.",
            text.replaceFirst("(?s)\\?.*", "?..."));
  }
}
