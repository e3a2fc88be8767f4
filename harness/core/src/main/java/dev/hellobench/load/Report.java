package dev.hellobench.load;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A tool's printed report, searched by patterns whose first group is a number. */
record Report(String text) {
  /** The tools print no thousands separators, so a comma is a decimal mark. */
  static final String NUMBER = "([0-9]{1,15}(?:[.,][0-9]+)?)";

  static final String COUNT = "([0-9]{1,18})";

  Optional<MatchResult> find(String pattern) {
    return findAll(pattern).findFirst();
  }

  Stream<MatchResult> findAll(String pattern) {
    return Pattern.compile(pattern, Pattern.MULTILINE).matcher(text).results();
  }

  Optional<Double> number(String pattern) {
    return find(pattern).map(match -> toNumber(match.group(1)));
  }

  /** For the counters that a tool prints only when they are not zero. */
  long countOrZero(String pattern) {
    return count(pattern).orElse(0L);
  }

  Optional<Long> count(String pattern) {
    return find(pattern).map(match -> Long.valueOf(match.group(1)));
  }

  static double toNumber(String digits) {
    return Double.parseDouble(digits.replace(',', '.'));
  }

  static <T> T require(Optional<T> value, String line) throws UnreadableOutputException {
    return value.orElseThrow(() -> new UnreadableOutputException("it has no '" + line + "' line"));
  }
}
