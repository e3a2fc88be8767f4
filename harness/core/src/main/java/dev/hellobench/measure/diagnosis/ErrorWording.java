package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.ErrorCounts;
import dev.hellobench.text.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shows stored counts of errors in the reader's language. */
public final class ErrorWording {
  // As older runs stored a count: "status 604".
  private static final Pattern KIND_THEN_COUNT = Pattern.compile("([a-z ]+) ([0-9]{1,18})");

  private ErrorWording() {}

  static String counts(String stored) {
    return Messages.clauses(Stream.of(stored.split(", ")).map(ErrorWording::count).toList());
  }

  private static String count(String stored) {
    Matcher old = KIND_THEN_COUNT.matcher(stored);
    return old.matches() ? ErrorCounts.of(old.group(1), Long.parseLong(old.group(2))) : stored;
  }
}
