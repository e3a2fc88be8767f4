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
  // Both go on the generator's command line, which Windows limits to 32,000 characters.
  private static final int MOST_BODY_BYTES = 12 * 1024;
  private static final int MOST_HEADER_BYTES = 4 * 1024;
  private static final List<String> SET_BY_THE_TOOL =
      List.of("connection", "content-length", "transfer-encoding", "expect", "upgrade");
  private static final List<String> READ_BY_THE_TOOL = List.of("Host", "Content-Type");

  private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]+");

  private RequestReader() {}

  /** Empty for a plain GET. */
  static Optional<Request> read(YamlValue.Fields fields, SecretWithholder withholding) {
    Optional<String> text = fields.get("body").map(YamlValue::textOrEmpty);
    if (text.orElse("").getBytes(UTF_8).length > MOST_BODY_BYTES) {
      throw fields.require("body").complaint("the body is over 12 KB. Use a shorter one.");
    }
    Optional<String> body = text.map(withholding::body);
    Map<String, String> typed =
        fields.mapping("headers", RequestReader::headerName, RequestReader::headerValue);
    if (typed.toString().length() > MOST_HEADER_BYTES) {
      YamlValue place = fields.require("headers");
      throw place.complaint("the headers are over 4 KB in total. Use fewer or shorter headers.");
    }
    Map<String, String> headers = new HashMap<>(typed);
    headers.replaceAll(withholding::header);
    // Each tool would otherwise choose a type of its own.
    body.ifPresent(any -> headers.putIfAbsent("Content-Type", "text/plain; charset=utf-8"));
    String method =
        fields.get("method", RequestReader::method).orElse(body.isPresent() ? "POST" : "GET");
    return Optional.of(new Request(method, headers, body))
        .filter(request -> !request.equals(Request.GET));
  }

  private static String method(String text) {
    if (!text.matches("[A-Za-z]{1,20}") || text.equalsIgnoreCase("CONNECT")) {
      throw new UsageException(
          "'{0}' is not an HTTP method that can be measured. Write it like GET or POST.", text);
    }
    return text.toUpperCase(Locale.ROOT);
  }

  private static String headerName(String text) {
    if (!text.matches("[A-Za-z0-9_.-]+")) {
      throw new UsageException(
          "'{0}' is not a header name. Write it like Accept.", text.replaceFirst("[:=].*", "..."));
    }
    if (SET_BY_THE_TOOL.contains(text.toLowerCase(Locale.ROOT))) {
      throw new UsageException(
          "the load tool sets the header {0} itself. Remove it, and use the keys 'keep_alive' and"
              + " 'body' instead.",
          text);
    }
    return READ_BY_THE_TOOL.stream().filter(text::equalsIgnoreCase).findAny().orElse(text);
  }

  private static String headerValue(String text) {
    if (!HEADER_VALUE.matcher(text).matches()) {
      throw new UsageException(
          "a header value must be one line of ASCII. Percent-encode other characters.");
    }
    return text;
  }

  /** Checks a request again after its variables are filled in. */
  public static void requireSendable(Request request) {
    for (Map.Entry<String, String> header : request.headers().entrySet()) {
      if (!HEADER_VALUE.matcher(header.getValue()).matches()) {
        throw new UsageException(
            "the header {0} is not one line of ASCII. Check that its variable is not empty and has"
                + " no line break.",
            header.getKey());
      }
    }
    if (request.headers().toString().length() > MOST_HEADER_BYTES
        || request.bodyBytes().length > MOST_BODY_BYTES) {
      throw new UsageException(
          "the headers are over 4 KB, or the body is over 12 KB. Make them shorter.");
    }
  }
}
