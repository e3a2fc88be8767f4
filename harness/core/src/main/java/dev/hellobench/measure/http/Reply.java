package dev.hellobench.measure.http;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A server's answer.
 *
 * @param headers by their names in lower case
 * @param followsInterim an interim answer came before it
 */
public record Reply(
    boolean http10, int status, Map<String, String> headers, String body, boolean followsInterim) {

  public Optional<String> header(String name) {
    return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
  }

  /** Whether a client of that version may take the connection to be still open. */
  public boolean promisesKeepAlive(boolean clientIsHttp10) {
    String connection = header("Connection").orElse("").toLowerCase(Locale.ROOT);
    return !endsByClosing()
        && !connection.contains("close")
        && (connection.contains("keep-alive") || !(http10 || clientIsHttp10));
  }

  /** Nothing but the end of the connection shows where its body ends. */
  boolean endsByClosing() {
    return !hasNoBody()
        && header("Content-Length").isEmpty()
        && header("Transfer-Encoding").isEmpty();
  }

  /** Such as 103 Early Hints. The real answer follows. */
  boolean isInterim() {
    return status / 100 == 1;
  }

  boolean hasNoBody() {
    return status == 204 || status == 304;
  }

  Reply withBody(String text) {
    return new Reply(http10, status, headers, text, followsInterim);
  }

  void requireStatus(int expected) throws Fault {
    Fault.unless(status == expected, "answered {0}, not {1}", status, expected);
  }

  void requireBody(String expected) throws Fault {
    Fault.unless(
        body.equals(expected), "answered {0}, not {1}", Fault.quote(body), Fault.quote(expected));
  }

  /** Requires the headers that every answer carries. */
  void requireHeaders() throws Fault {
    for (String name : List.of("Content-Length", "Content-Type", "Date")) {
      Fault.unless(header(name).isPresent(), "sent no {0} header with its {1}", name, status);
    }
    String date = header("Date").orElseThrow();
    try {
      DateTimeFormatter.RFC_1123_DATE_TIME.parse(date);
    } catch (DateTimeParseException e) {
      throw new Fault(
          "sent the Date {0}, which is not like 'Tue, 03 Jun 2025 11:05:30 GMT'",
          Fault.quote(date));
    }
  }

  void requireOk(String mediaType, String expectedBody) throws Fault {
    requireStatus(200);
    requireBody(expectedBody);
    requireHeaders();
    String type = header("Content-Type").orElseThrow();
    if (!type.replaceFirst("\\s*;.*", "").equalsIgnoreCase(mediaType)) {
      throw new Fault("sent the Content-Type {0}, not {1}", Fault.quote(type), mediaType);
    }
  }
}
