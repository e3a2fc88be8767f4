package dev.hellobench.ingest;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The command above an output, which tells what some tools do not print. */
record TypedCommand(String tool, String arguments, int line) {
  private static final Pattern CALL =
      Pattern.compile(
          "(?<![\\w.-])(wrk|ab|sb)(?:2|s|core)?(?:\\.exe)?\\h++(?=-|[\"']?http)(?=.*(?:://|localhost|127\\.0))");
  private static final Pattern URL = Pattern.compile("https?://[!#-&(-~]+");

  static Optional<TypedCommand> in(String text, int line) {
    Matcher call = CALL.matcher(text);
    return call.find()
        ? Optional.of(new TypedCommand(call.group(1), " " + text.substring(call.end()), line))
        : Optional.empty();
  }

  Optional<String> url() {
    return URL.matcher(arguments).results().map(MatchResult::group).findFirst();
  }

  boolean has(String pattern) {
    return Pattern.compile(pattern).matcher(arguments).find();
  }

  /** The number after one of these options, given as alternatives of a pattern. */
  Optional<Integer> number(String options) {
    return Pattern.compile(
            "\\h(?:" + options + ")[\\h=]*([1-9][0-9]{0,5}k|[1-9][0-9]{0,8})(?![\\w.,])")
        .matcher(arguments)
        .results()
        .map(match -> Integer.valueOf(match.group(1).replace("k", "000")))
        .findFirst();
  }
}
