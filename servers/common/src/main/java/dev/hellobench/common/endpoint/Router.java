package dev.hellobench.common.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Finds the endpoint for a request, for the servers whose framework has no router. */
public final class Router {
  private static final ObjectWriter JSON = new JsonMapper().writerFor(Greeting.class);

  private final Endpoints endpoints;
  private final boolean hasUpstream;

  public Router(Endpoints endpoints, boolean hasUpstream) {
    this.endpoints = endpoints;
    this.hasUpstream = hasUpstream;
  }

  public Answer answer(String method, String target) {
    if (!Endpoints.allows(method)) {
      return Answer.error(Status.METHOD_NOT_ALLOWED);
    }
    int queryMark = target.indexOf('?');
    String query = queryMark < 0 ? "" : target.substring(queryMark + 1);
    return switch (path(queryMark < 0 ? target : target.substring(0, queryMark))) {
      case "/", "/hello" -> endpoints.hello();
      case "/json" -> endpoints.json(JSON::writeValueAsBytes);
      case "/sleep" -> endpoints.sleep(parameter(query, "ms="));
      case "/cpu" -> endpoints.cpu(parameter(query, "rounds="));
      case "/upstream" ->
          hasUpstream
              ? endpoints.upstream(parameter(query, "ms="))
              : Answer.error(Status.NOT_FOUND);
      default -> Answer.error(Status.NOT_FOUND);
    };
  }

  /** A client may send the whole URL, as it would to a proxy. */
  private static String path(String target) {
    if (!target.startsWith("http://") && !target.startsWith("https://")) {
      return target;
    }
    int slash = target.indexOf('/', target.indexOf("//") + 2);
    return slash < 0 ? "/" : target.substring(slash);
  }

  private static @Nullable String parameter(String query, String prefix) {
    for (String pair : query.split("&", -1)) {
      if (pair.startsWith(prefix)) {
        return decode(pair.substring(prefix.length()));
      }
    }
    return null;
  }

  private static String decode(String value) {
    try {
      return URLDecoder.decode(value, UTF_8);
    } catch (IllegalArgumentException brokenEscape) {
      return value; // It contains a '%', so the endpoint answers 400.
    }
  }
}
