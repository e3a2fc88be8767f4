package dev.hellobench.measure.server;

import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.http.ServerUrl;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in {backend.url}, {backend.host} and {backend.port} for the service named backend. */
public record ServiceAddresses(Map<String, URI> byName) {
  private static final Pattern PLACE =
      Pattern.compile("(?<!\\$)\\{([\\p{L}\\p{N}._-]{1,40})\\.(url|host|port)}");
  private static final int FIRST_EXAMPLE_PORT = 9000;

  /** For commands that are only shown or checked. */
  public static ServiceAddresses examples(List<ServerSpec> services) {
    Map<String, URI> addresses = new HashMap<>();
    for (ServerSpec service : services) {
      addresses.put(
          service.name(),
          Address.LOOPBACK.at(
              "http", service.port().orElse(FIRST_EXAMPLE_PORT + addresses.size())));
    }
    return new ServiceAddresses(addresses);
  }

  /** The names that the server's entry asks for. */
  public static List<String> namesIn(ServerSpec server) {
    List<String> names = new ArrayList<>();
    server.withWords(
        word -> {
          PLACE.matcher(word).results().forEach(place -> names.add(place.group(1)));
          return word;
        });
    return names;
  }

  public int portOf(ServerSpec service) {
    return ServerUrl.port(requireNonNull(byName.get(service.name())));
  }

  public ServerSpec fill(ServerSpec server) {
    return server.withWords(
        word -> PLACE.matcher(word).replaceAll(place -> Matcher.quoteReplacement(valueOf(place))));
  }

  private String valueOf(MatchResult place) {
    URI address = byName.get(place.group(1));
    if (address == null) {
      return place.group();
    }
    return switch (place.group(2)) {
      case "host" -> ServerUrl.host(address);
      case "port" -> Integer.toString(ServerUrl.port(address));
      default -> address.toString();
    };
  }
}
