package dev.hellobench.common.http;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The value of the {@code Date} header, formatted once a second. */
public final class HttpDate {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
          .withZone(ZoneOffset.UTC);

  private record Formatted(long epochSecond, String text) {}

  private static volatile Formatted latest = new Formatted(0, "");

  private HttpDate() {}

  public static String now() {
    long epochSecond = System.currentTimeMillis() / 1000;
    Formatted date = latest;
    if (date.epochSecond() != epochSecond) {
      date = new Formatted(epochSecond, FORMAT.format(Instant.ofEpochSecond(epochSecond)));
      latest = date;
    }
    return date.text();
  }
}
