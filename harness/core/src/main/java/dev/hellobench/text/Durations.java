package dev.hellobench.text;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes durations as people type them. */
public final class Durations {
  private static final Pattern AMOUNT_AND_UNIT =
      Pattern.compile("([0-9]{1,8}(?:\\.[0-9]{1,3})?) ?(ms|s|m|min|h)");
  private static final Map<String, Long> MILLIS_IN =
      Map.of("ms", 1L, "s", 1000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L);

  private Durations() {}

  public static Duration parse(String text) {
    Matcher parts = AMOUNT_AND_UNIT.matcher(text);
    if (!parts.matches()) {
      throw new UsageException("'{0}' is not a duration. Write it like 500ms, 20s or 2m.", text);
    }
    long unit = requireNonNull(MILLIS_IN.get(parts.group(2)));
    return Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * unit));
  }

  /** Rounded for a reader: 45 s, 9 min, 2.5 h. */
  public static Message approximately(Duration duration) {
    double seconds = inSeconds(duration);
    if (seconds < 120) {
      return Message.of("{0} s", Math.round(seconds));
    }
    return seconds < 7200
        ? Message.of("{0} min", Math.round(seconds / 60))
        : Message.of("{0} h", String.format(Locale.ROOT, "%.1f", seconds / 3600));
  }

  public static double inSeconds(Duration duration) {
    return duration.toNanos() / 1e9;
  }

  public static Duration since(long startNanos) {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
