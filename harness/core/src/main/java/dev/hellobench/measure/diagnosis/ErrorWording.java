package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.measure.load.ErrorCounts;
import dev.hellobench.text.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shows stored counts of errors in the reader's language. */
public final class ErrorWording {
  private static final Pattern COUNTS_IN_A_REASON =
      Pattern.compile("(?<=% of the requests failed \\()[^()]+(?=\\))");
  // As older runs stored a count: "status 604".
  private static final Pattern KIND_THEN_COUNT = Pattern.compile("([a-z ]+) ([0-9]{1,18})");

  private ErrorWording() {}

  /** Why a trial failed or was skipped. */
  public static String reason(String stored) {
    return trFinished(
        COUNTS_IN_A_REASON
            .matcher(stored)
            .replaceAll(found -> Matcher.quoteReplacement(counts(found.group()))));
  }

  static String counts(String stored) {
    return Messages.clauses(Stream.of(stored.split(", ")).map(ErrorWording::count).toList());
  }

  private static String count(String stored) {
    Matcher old = KIND_THEN_COUNT.matcher(stored);
    return trFinished(
        old.matches() ? ErrorCounts.of(old.group(1), Long.parseLong(old.group(2))) : stored);
  }
}
