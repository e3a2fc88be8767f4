package dev.hellobench.suite.file;

import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.results.Preset;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks the values that both a suite file and the command line can give. */
public final class Values {
  static final int LONGEST_NAME = 40;

  private static final long SMALLEST_HEAP_BYTES = 8 << 20;
  private static final Duration LONGEST = Duration.ofHours(24);
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,39}");
  private static final Pattern PATH = Pattern.compile("/\\P{Cc}{0,2000}");

  private Values() {}

  public static int connections(String text) {
    return wholeNumber(text, 100_000);
  }

  /** Requests per second. */
  public static int rate(String text) {
    return wholeNumber(text, 10_000_000);
  }

  public static int pipeline(String text) {
    return wholeNumber(text, 256);
  }

  /** A time that may be under a second, but not zero. */
  public static Duration limit(String text) {
    Duration limit = upToADay(text);
    if (limit.isZero()) {
      throw new UsageException("'{0}' is too short. Use 1ms or more.", text);
    }
    return limit;
  }

  public static int rounds(String text) {
    return wholeNumber(text, 1000);
  }

  public static long pid(String text) {
    return wholeNumber(text, 999_999_999);
  }

  static boolean trueOrFalse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default ->
          throw new UsageException("'{0}' is neither true nor false. Write true or false.", text);
    };
  }

  public static int port(String text) {
    return wholeNumber(text, 65_535);
  }

  public static int status(String text) {
    if (!text.matches("[2-5][0-9][0-9]")) {
      throw new UsageException("'{0}' is not a status code. Use a number from 200 to 599.", text);
    }
    return Integer.parseInt(text);
  }

  public static int threads(String text) {
    return wholeNumber(text, 1024);
  }

  /** The limit is there because ab reserves memory for each request. */
  static int requests(String text) {
    return wholeNumber(text, 50_000_000);
  }

  /** A major version of Java, such as 21. */
  static int jdk(String text) {
    if (!text.matches("[89]|[1-9][0-9]")) {
      throw new UsageException(
          "'{0}' is not a Java version of 8 or newer. Write it like 21. 'hellobench doctor' lists"
              + " the installed versions.",
          text);
    }
    return Integer.parseInt(text);
  }

  public static Collector collector(String text) {
    return Names.lookUp("collector", text.toLowerCase(Locale.ROOT), Collector.byLabel());
  }

  public static MemorySize heap(String text) {
    return MemorySize.parse(text)
        .filter(size -> size.bytes() >= SMALLEST_HEAP_BYTES)
        .orElseThrow(
            () ->
                new UsageException(
                    "'{0}' is not a heap size of 8m or more. Write it like 128m or 2g.", text));
  }

  /** Zero turns it off. */
  public static MemorySize liveData(String text) {
    return MemorySize.parse(text)
        .filter(size -> size.bytes() == 0 || size.bytes() >= 1 << 20)
        .orElseThrow(
            () ->
                new UsageException(
                    "'{0}' is not a size of 1m or more. Write it like 32m, or 0 for none.", text));
  }

  public static Preset preset(String text) {
    return Names.lookUp("preset", text, Preset.byLabel());
  }

  /** The % sign is required, because 0.1 could mean 10% or 0.1%. */
  public static double percentage(String text) {
    if (!text.matches("(?=[0.]*[1-9])[0-9]{1,4}(\\.[0-9]{1,2})? ?%")) {
      throw new UsageException(
          "'{0}' is not a percentage above 0. Write it like 10% or 2.5%.", text);
    }
    return Double.parseDouble(text.replace("%", ""));
  }

  /** The limit of a claim. */
  static double amount(String text) {
    if (!text.matches("[0-9]{1,15}(\\.[0-9]{1,9})?")) {
      throw new UsageException(
          "'{0}' is not a plain number. Write it like 2 or 0.9, without a unit.", text);
    }
    return Double.parseDouble(text);
  }

  /** The load tools take their durations in whole seconds. */
  public static Duration seconds(String text) {
    Duration duration = upToADay(text);
    if (duration.isZero() || duration.toMillis() % 1000 != 0) {
      throw new UsageException("'{0}' is not a whole number of seconds. Use 1s or more.", text);
    }
    return duration;
  }

  public static Duration upToADay(String text) {
    Duration duration = Durations.parse(text);
    if (duration.compareTo(LONGEST) > 0) {
      throw new UsageException("'{0}' is too long. Use at most 24h.", text);
    }
    return duration;
  }

  public static int wholeNumber(String text, int max) {
    if (!text.matches("0*[1-9][0-9]{0,8}") || Integer.parseInt(text) > max) {
      throw new UsageException("'{0}' is not a whole number from 1 to {1}.", text, max);
    }
    return Integer.parseInt(text);
  }

  public static String name(String text) {
    if (!NAME.matcher(text).matches()) {
      throw new UsageException(
          "'{0}' cannot be a name. Use up to 40 letters, digits, '.', '_' and '-'. Start with a"
              + " letter or digit.",
          text);
    }
    return text;
  }

  /** Returns the path, encoded as a browser would send it. */
  public static String path(String text) {
    requirePath(text);
    return ServerUrl.encode(text);
  }

  static void requirePath(String text) {
    if (!PATH.matcher(text).matches()) {
      throw new UsageException(
          "'{0}' is not a path. Start with '/', and write at most 2000 characters on one line.",
          text);
    }
  }
}
