package dev.hellobench.common.launch;

import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.endpoint.Upstream;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of the servers that have {@code /upstream}. */
public final class UpstreamOptions {
  private static final int HTTP_PORT = 80;

  @Option(
      names = "--upstream",
      paramLabel = "URL",
      converter = Origin.class,
      description = "The server that /upstream calls, such as http://127.0.0.1:8805.")
  private @Nullable URI url;

  @Option(
      names = "--upstream-connections",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "The most connections to that server.")
  private int connections = 100;

  @Option(
      names = "--upstream-timeout",
      paramLabel = "TIME",
      converter = Time.class,
      defaultValue = "2s",
      description = "The time limit for a call, including the wait for a connection.")
  private Duration timeout = Duration.ZERO;

  /** Empty without --upstream. */
  public Optional<Upstream> upstream() {
    return Optional.ofNullable(url)
        .map(
            given ->
                new Upstream(
                    given.getHost(),
                    given.getPort() < 0 ? HTTP_PORT : given.getPort(),
                    connections,
                    timeout));
  }

  public Router router(ServerOptions options) {
    return new Router(options.endpoints(), url != null);
  }

  static final class Origin implements ITypeConverter<URI> {
    @Override
    public URI convert(String text) {
      try {
        URI url = new URI(text.contains("://") ? text : "http://" + text);
        if ("http".equalsIgnoreCase(url.getScheme())
            && url.getHost() != null
            && url.getPort() <= 65_535
            && url.getUserInfo() == null
            && url.getQuery() == null
            && url.getPath().matches("/?")) {
          return url;
        }
      } catch (URISyntaxException e) {
        // Refused below.
      }
      throw new TypeConversionException(
          "give only http://, a host and a port, such as http://127.0.0.1:8805");
    }
  }

  static final class Time implements ITypeConverter<Duration> {
    private static final Pattern TIME = Pattern.compile("([0-9]{1,6}(?:\\.[0-9]{1,3})?) ?(ms|s)?");

    @Override
    public Duration convert(String text) {
      Matcher time = TIME.matcher(text);
      long millis =
          time.matches()
              ? Math.round(
                  Double.parseDouble(time.group(1)) * ("ms".equals(time.group(2)) ? 1 : 1000))
              : 0;
      if (millis == 0) {
        throw new TypeConversionException("'" + text + "' is not a time such as 2s or 500ms");
      }
      return Duration.ofMillis(millis);
    }
  }
}
