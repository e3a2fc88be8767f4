package dev.hellobench.suite.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.measure.http.Request;
import dev.hellobench.text.UsageException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a scenario's method, headers and body. */
public final class RequestReader {
  static final List<String> KEYS = List.of("method", "headers", "body");

  // Both go to the generator on its command line, which on Windows holds 32,000 characters.
  private static final int MOST_BODY_BYTES = 12 * 1024;
  private static final int MOST_HEADER_BYTES = 4 * 1024;
  private static final List<String> SET_BY_THE_TOOL =
      List.of("connection", "content-length", "transfer-encoding", "expect", "upgrade");
  private static final List<String> READ_BY_THE_TOOL = List.of("Host", "Content-Type");

  private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]+");

  private RequestReader() {}

  /** Empty for a plain GET. */
  static Optional<Request> read(YamlValue.Fields fields, SecretWithholder withholding) {
    Optional<String> body = fields.get("body").map(RequestReader::body).map(withholding::body);
    Map<String, String> headers =
        new HashMap<>(fields.get("headers").map(RequestReader::headers).orElse(Map.of()));
    headers.replaceAll(withholding::header);
    // Each tool would otherwise choose a type of its own.
    body.ifPresent(any -> headers.putIfAbsent("Content-Type", "text/plain; charset=utf-8"));
    String method =
        fields
            .get("method")
            .map(value -> value.as(RequestReader::method))
            .orElse(body.isPresent() ? "POST" : "GET");
    return Optional.of(new Request(method, headers, body))
        .filter(request -> !request.equals(Request.GET));
  }

  private static String method(String text) {
    if (!text.matches("[A-Za-z]{1,20}") || text.equalsIgnoreCase("CONNECT")) {
      throw new UsageException(
          "'" + text + "' is not a method to measure. Write it like GET or POST.");
    }
    return text.toUpperCase(Locale.ROOT);
  }

  private static String body(YamlValue value) {
    String text = value.textOrEmpty();
    if (text.getBytes(UTF_8).length > MOST_BODY_BYTES) {
      throw value.complaint("it is over 12 KB. Use a shorter one.");
    }
    return text;
  }

  private static Map<String, String> headers(YamlValue value) {
    Map<String, String> headers =
        value.texts(RequestReader::headerName, RequestReader::headerValue);
    if (headers.toString().length() > MOST_HEADER_BYTES) {
      throw value.complaint("together they are over 4 KB. Use fewer or shorter ones.");
    }
    return headers;
  }

  private static String headerName(String text) {
    if (!text.matches("[A-Za-z0-9_.-]+")) {
      throw new UsageException(
          "'"
              + text.replaceFirst("[:=].*", "...")
              + "' is not a header's name. Write it like Accept.");
    }
    if (SET_BY_THE_TOOL.contains(text.toLowerCase(Locale.ROOT))) {
      throw new UsageException(
          "the load tool decides on "
              + text
              + ". Remove it; 'keep_alive' and 'body' have its effect.");
    }
    return READ_BY_THE_TOOL.stream().filter(text::equalsIgnoreCase).findAny().orElse(text);
  }

  private static String headerValue(String text) {
    if (!HEADER_VALUE.matcher(text).matches()) {
      throw new UsageException(
          "a header's value is one line of ASCII. Percent-encode other characters.");
    }
    return text;
  }

  /** For a request whose variables have been filled in. */
  public static void requireSendable(Request request) {
    request
        .headers()
        .forEach(
            (name, value) -> {
              if (!HEADER_VALUE.matcher(value).matches()) {
                throw new UsageException(
                    "the header "
                        + name
                        + " is not one line of ASCII. See that its variable is not empty, and has"
                        + " no line end.");
              }
            });
    if (request.headers().toString().length() > MOST_HEADER_BYTES
        || request.bodyBytes().length > MOST_BODY_BYTES) {
      throw new UsageException(
          "the headers are over 4 KB, or the body is over 12 KB. Use shorter ones.");
    }
  }
}
