package dev.hellobench.suite.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.text.UsageException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads a scenario's method, headers and body. */
public final class RequestReader {
  private static final long MOST_BODY_BYTES = 16 << 20;
  // The generator keeps all requests of a batch or a mix in its memory.
  private static final long MOST_BYTES_OF_ALL_BODIES = 64 << 20;
  // A longer body is not searched for in the logs.
  private static final int LONGEST_SCRUBBED_BODY = 16 * 1024;
  // They go on the generator's command line, which Windows limits to 32,000 characters.
  private static final int MOST_HEADER_BYTES = 4 * 1024;
  private static final List<String> SET_BY_THE_TOOL =
      List.of("connection", "content-length", "transfer-encoding", "expect", "upgrade");
  private static final List<String> READ_BY_THE_TOOL = List.of("Host", "Content-Type");

  private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]+");

  private RequestReader() {}

  /** Empty for a plain GET. Its own header wins over a shared one. */
  static Optional<Request> read(
      YamlValue.Fields fields, Map<String, String> sharedHeaders, SecretWithholder withholding) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.putAll(sharedHeaders);
    headers.putAll(headers(fields));
    Optional<String> method = fields.get("method", RequestReader::method);
    Optional<String> text = fields.get("body").map(YamlValue::textOrEmpty);
    Optional<Path> file = fields.get("body_file").map(YamlValue::asPath);
    return fields
        .get("body_file")
        .orElse(fields.owner())
        .located(() -> of(method, headers, text, file, withholding));
  }

  static Map<String, String> headers(YamlValue.Fields fields) {
    Map<String, String> typed =
        fields.mapping("headers", RequestReader::headerName, RequestReader::headerValue);
    if (typed.toString().length() > MOST_HEADER_BYTES) {
      YamlValue place = fields.require("headers");
      throw place.complaint("the headers are over 4 KB in total. Use fewer or shorter headers.");
    }
    return typed;
  }

  /** From a checked method and checked headers. Empty for a plain GET. */
  public static Optional<Request> of(
      Optional<String> method,
      Map<String, String> typedHeaders,
      Optional<String> text,
      Optional<Path> file,
      SecretWithholder withholding) {
    if (text.isPresent() && file.isPresent()) {
      throw new UsageException(
          "a request has one body. Give it as text or as a file, but not both.");
    }
    Map<String, String> headers = new HashMap<>(typedHeaders);
    headers.replaceAll(withholding::header);
    // Each tool would otherwise choose a type of its own.
    text.ifPresent(any -> headers.putIfAbsent("Content-Type", "text/plain; charset=utf-8"));
    file.ifPresent(given -> headers.putIfAbsent("Content-Type", typeOf(given)));
    boolean hasBody = text.isPresent() || file.isPresent();
    Request request =
        new Request(
            method.orElse(hasBody ? "POST" : "GET"),
            headers,
            text.map(withholding::body),
            file.map(given -> given.toAbsolutePath().normalize().toString()));
    requireBodyFile(request);
    if (file.isPresent() && request.bodyLength() <= LONGEST_SCRUBBED_BODY) {
      withholding.body(
          Placeholders.escape(new String(request.bodyBytes(), UTF_8))); // A server may log it.
    }
    return Optional.of(request).filter(any -> !request.equals(Request.GET));
  }

  private static String typeOf(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".json")
        ? "application/json"
        : Objects.toString(
            URLConnection.guessContentTypeFromName(name), "application/octet-stream");
  }

  /** A resumed run checks it again, as the file is not stored. */
  public static void requireBodyFile(Request request) {
    if (request.bodyFile().isPresent()) {
      Path file = Path.of(request.bodyFile().get());
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw new UsageException(
            "cannot read the body from {0}. Check the path and the permissions.", file);
      }
    }
    if (request.bodyLength() > MOST_BODY_BYTES) {
      throw new UsageException("the body is over 16 MB. Use a shorter one.");
    }
  }

  public static Scenario requireFewEnoughBytes(Scenario scenario) {
    if (scenario.pipeline()
            * scenario.kinds().stream().mapToLong(kind -> kind.sends().bodyLength()).sum()
        > MOST_BYTES_OF_ALL_BODIES) {
      throw new UsageException(
          "the bodies of a mix or a pipeline are over 64 MB in all. Use fewer or shorter ones.");
    }
    return scenario;
  }

  public static String method(String text) {
    if (!text.matches("[A-Za-z]{1,20}") || text.equalsIgnoreCase("CONNECT")) {
      throw new UsageException(
          "'{0}' is not an HTTP method that can be measured. Write it like GET or POST.", text);
    }
    return text.toUpperCase(Locale.ROOT);
  }

  public static String headerName(String text) {
    if (!text.matches("[A-Za-z0-9_.-]+")) {
      throw new UsageException(
          "'{0}' is not a header name. Write it like Accept.", text.replaceFirst("[:=].*", "..."));
    }
    if (SET_BY_THE_TOOL.contains(text.toLowerCase(Locale.ROOT))) {
      throw new UsageException("the load tool sets the header {0} itself. Remove it.", text);
    }
    return READ_BY_THE_TOOL.stream().filter(text::equalsIgnoreCase).findAny().orElse(text);
  }

  public static String headerValue(String text) {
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
    if (request.headers().toString().length() > MOST_HEADER_BYTES) {
      throw new UsageException("the headers are over 4 KB in total. Use fewer or shorter headers.");
    }
    requireBodyFile(request);
  }
}
