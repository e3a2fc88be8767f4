package dev.hellobench.command;

import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.suite.file.RequestReader;
import dev.hellobench.suite.file.SecretWithholder;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that describe a request. They are checked by the same rules as a scenario in a suite.
 */
public final class RequestOptions {
  @Option(
      names = {"-H", "--header"},
      paramLabel = "'NAME: VALUE'",
      description = "A header to send. Can be repeated.")
  private List<String> headers = new ArrayList<>();

  @Option(
      names = {"-m", "--method"},
      paramLabel = "NAME",
      description = "The HTTP method. Default: GET, or POST if there is a body.")
  private @Nullable String method;

  @Option(names = "--body", paramLabel = "TEXT", description = "The body to send, as text.")
  private @Nullable String body;

  @Option(
      names = "--body-file",
      paramLabel = "FILE",
      description = "The body to send, from a file of up to 16 MB.")
  private @Nullable Path bodyFile;

  @Option(
      names = "--expect-status",
      paramLabel = "N",
      description = "The status of a right answer. Default: any 2xx.")
  private @Nullable String expectStatus;

  public boolean areGiven() {
    return !headers.isEmpty()
        || Stream.of(method, body, bodyFile, expectStatus).anyMatch(Objects::nonNull);
  }

  /** A scenario of this request, with placeholders for its secrets. */
  public Scenario scenario(String name, String path) {
    Map<String, String> checked = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    boolean keepAlive = true;
    for (String header : headers) {
      // This is how the users of wrk and ab choose keep-alive.
      if (header.matches("(?i)\\s*connection\\s*:\\s*(close|keep-alive)\\s*")) {
        keepAlive = !header.matches("(?i).*close\\s*");
      } else {
        OptionValues.required("--header", header, text -> addTo(checked, text));
      }
    }
    Optional<Request> request =
        RequestReader.of(
            OptionValues.one("--method", method, RequestReader::method),
            checked,
            Optional.ofNullable(body),
            Optional.ofNullable(bodyFile),
            new SecretWithholder(""));
    return Scenario.of(name, request.orElse(Request.GET).method() + " " + path, path)
        .change()
        .keepAlive(keepAlive)
        .request(request)
        .expectStatus(OptionValues.one("--expect-status", expectStatus, Values::status))
        .build();
  }

  /** Returns the header's name. No error quotes its value, which may be a secret. */
  private static String addTo(Map<String, String> headers, String header) {
    String[] sides = header.split(":", 2);
    if (sides.length < 2) {
      throw new UsageException(
          "a header has a name, a colon and a value. Write it like -H \"Accept: text/plain\".");
    }
    String name = RequestReader.headerName(sides[0].strip());
    if (headers.put(name, RequestReader.headerValue(sides[1].strip())) != null) {
      throw new UsageException("'{0}' is given twice. Remove one.", name);
    }
    return name;
  }

  /** For a command that has these options, but no path to use them for. */
  public static UsageException missingPath() {
    return new UsageException(
        "a method, header, body or status needs a request to belong to. Add --path, such as --path"
            + " /orders.");
  }
}
