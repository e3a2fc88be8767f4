package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The value of the {@code Date} header, formatted once a second. */
public final class HttpDate {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
          .withZone(ZoneOffset.UTC);

  @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it.
  private record Formatted(long epochSecond, String text, byte[] header) {}

  private static volatile Formatted latest = format(0);

  private HttpDate() {}

  public static String now() {
    return current().text();
  }

  /** The whole header, with a line break before and after it. */
  static byte[] header() {
    return current().header();
  }

  private static Formatted current() {
    long epochSecond = System.currentTimeMillis() / 1000;
    Formatted date = latest;
    if (date.epochSecond() != epochSecond) {
      date = format(epochSecond);
      latest = date;
    }
    return date;
  }

  private static Formatted format(long epochSecond) {
    String text = FORMAT.format(Instant.ofEpochSecond(epochSecond));
    return new Formatted(epochSecond, text, ("\r\nDate: " + text + "\r\n").getBytes(ISO_8859_1));
  }
}
