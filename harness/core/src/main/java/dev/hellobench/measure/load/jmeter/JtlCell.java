package dev.hellobench.measure.load.jmeter;

import dev.hellobench.text.Numeral;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Reads the cells of a JTL. There are millions, so the usual format avoids regular expressions. */
public final class JtlCell {
  static final long UNREADABLE = -1;

  private static final int MOST_DIGITS = 15;
  private static final int DIGITS_OF_SECONDS = 10;
  private static final int DATE_AND_TIME = "2000/01/01 00:00:00".length();

  // A spreadsheet saves these words in its own language.
  private static final Set<String> YES =
      Set.of("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "истина");
  private static final Set<String> NO = Set.of("false", "falsch", "faux", "falso", "ложь");

  private JtlCell() {}

  public static Optional<Boolean> truth(String cell) {
    if (cell.equals("true")) {
      return Optional.of(true);
    }
    String word = cell.toLowerCase(Locale.ROOT);
    if (YES.contains(word)) {
      return Optional.of(true);
    }
    return NO.contains(word) ? Optional.of(false) : Optional.empty();
  }

  /** Nothing but digits. */
  public static long plain(String cell) {
    return cell.length() > MOST_DIGITS ? UNREADABLE : digits(cell, 0, cell.length());
  }

  static long whole(String cell) {
    long plain = plain(cell);
    return plain != UNREADABLE || cell.isEmpty()
        ? plain
        : new Numeral(cell).whole().orElse(UNREADABLE);
  }

  /** Milliseconds since 1970, seconds with their fraction, or a date that begins with its year. */
  public static long instant(String cell) {
    boolean isDate = cell.length() >= DATE_AND_TIME && cell.charAt(DATE_AND_TIME - 3) == ':';
    if (!isDate) {
      boolean isInSeconds =
          cell.length() > DIGITS_OF_SECONDS
              && ".,".indexOf(cell.charAt(DIGITS_OF_SECONDS)) >= 0
              && digits(cell, 0, DIGITS_OF_SECONDS) != UNREADABLE;
      return isInSeconds
          ? new Numeral(cell).value().map(seconds -> Math.round(1000 * seconds)).orElse(UNREADABLE)
          : whole(cell);
    }
    try {
      long seconds =
          LocalDateTime.of(
                  (int) digits(cell, 0, 4),
                  two(cell, 5),
                  two(cell, 8),
                  two(cell, 11),
                  two(cell, 14),
                  two(cell, 17))
              .toEpochSecond(ZoneOffset.UTC);
      long millis =
          cell.length() < DATE_AND_TIME + 4
              ? 0
              : digits(cell, DATE_AND_TIME + 1, DATE_AND_TIME + 4);
      return seconds < 0 ? UNREADABLE : 1000 * seconds + Math.max(0, millis);
    } catch (DateTimeException e) {
      return UNREADABLE;
    }
  }

  private static int two(String cell, int start) {
    return (int) digits(cell, start, start + 2);
  }

  private static long digits(String cell, int start, int end) {
    long value = 0;
    for (int index = start; index < end; index++) {
      int digit = cell.charAt(index) - '0';
      if (digit < 0 || digit > 9) {
        return UNREADABLE;
      }
      value = 10 * value + digit;
    }
    return end > start ? value : UNREADABLE;
  }
}
