package dev.hellobench.measure.load.jmeter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Counts a JTL's failures by their kind. */
final class JtlErrors {
  private static final Pattern NO_CONNECTION =
      Pattern.compile(
          "ConnectException|ConnectTimeout|BindException|NoRouteToHost|UnknownHost|SSLHandshake|(?i:connect"
              + " timed out)|Too many open files");
  private static final int MOST_REMEMBERED = 100;

  private final Map<String, Long> counts = new HashMap<>();

  // The same few messages repeat, and searching each of them would take most of the time.
  private final Map<List<String>, String> kinds = new HashMap<>();

  void add(String code, String message) {
    if (kinds.size() > MOST_REMEMBERED) {
      kinds.clear();
    }
    counts.merge(
        kinds.computeIfAbsent(List.of(code, message), any -> kind(code, message)), 1L, Long::sum);
  }

  Map<String, Long> counts() {
    return counts;
  }

  /** The words which say that no connection was made. */
  static Optional<String> connectFailure(String text) {
    return NO_CONNECTION.matcher(text).results().map(MatchResult::group).findFirst();
  }

  /** Where there was no answer, the code names the exception. */
  private static String kind(String code, String message) {
    if (!code.startsWith("Non HTTP")) {
      // With the right status, only an assertion can have failed.
      return code.equals("200") ? "body" : "status";
    }
    if (connectFailure(code + " " + message).isPresent()) {
      return "connect";
    }
    return code.contains("Timeout") ? "timeout" : "reset";
  }
}
