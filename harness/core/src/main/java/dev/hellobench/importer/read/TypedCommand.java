package dev.hellobench.importer.read;

import dev.hellobench.measure.load.Line;
import dev.hellobench.secret.Masking;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The command line above an output. It has settings that some tools do not print. */
record TypedCommand(String tool, String arguments, int line) {
  /** For an output without a command line above it. It has no settings. */
  static final TypedCommand NONE = new TypedCommand("", "", 0);

  private static final Pattern CALL =
      Pattern.compile(
          "(?<![\\w.-])(wrk|ab|sb)(?:2|s|core)?(?:\\.exe)?\\h++(?=-|[\"']?http)(?=.*(?:://|localhost|127\\.0))");
  private static final Pattern URL = Pattern.compile("https?://[!#-&(-~]+");

  /** A header, login, cookie or proxy with its value, which may look like a URL or an option. */
  private static final Pattern PRIVATE_OPTION =
      Pattern.compile(
          "(?<=\\h)(?:-[a-zA-Z]?[HACPX]|--header)[\\h=]*+(?:'[^']*+'?|\"[^\"]*+\"?|“[^”]*+”?|[^\\h'\"“])*+");

  private static final Pattern READ =
      Pattern.compile(
          "(?<=\\h)(?:(?:-k?[cdtnNRy]|--(?:connections|concurrency|threads|duration|rate|timeout|delay))"
              + "[\\h=]*[0-9]{1,9}[kmsh]?|-[klqr]{1,4}|-L|--latency)(?![^\\h])");

  static Optional<TypedCommand> in(String text, int line) {
    Matcher call = CALL.matcher(text);
    return call.find()
        ? Optional.of(new TypedCommand(call.group(1), " " + text.substring(call.end()), line))
        : Optional.empty();
  }

  Optional<String> url() {
    return URL.matcher(withoutPrivateOptions()).results().map(MatchResult::group).findFirst();
  }

  /** The line for the stored copy: only the URL and the options that describe the load. */
  Line asRead() {
    StringJoiner words = new StringJoiner(" ").add(tool);
    READ.matcher(withoutPrivateOptions()).results().forEach(option -> words.add(option.group()));
    if (asksToClose()) {
      words.add("-H 'Connection: close'");
    }
    url().ifPresent(url -> words.add((tool.equals("sb") ? "-u " : "") + Masking.text(url)));
    return new Line(line, words.toString());
  }

  boolean asksToClose() {
    return has("(?i)connection:\\h*close");
  }

  private String withoutPrivateOptions() {
    return PRIVATE_OPTION.matcher(arguments).replaceAll("");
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
