package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a load's errors mean for its figures. */
public final class Errors {

  /** With more errors than this, the figures describe the errors rather than the model. */
  public static final double MAX_PERCENT = 1;

  /** The outside tools' names for the generator's kinds of error. */
  private static final Map<String, String> KINDS =
      Map.of(
          "read", "reset",
          "write", "reset",
          "receive", "reset",
          "exceptions", "reset",
          "client exception", "reset",
          "length", "body");

  /** Some released runs store their counts like this: "status 604, timeout 3". */
  private static final Pattern KIND_THEN_COUNT = Pattern.compile("\\G(?:, )?([a-z ]+) ([0-9]+)");

  private Errors() {}

  static boolean areTooMany(LoadResult load) {
    return load.errorPercent().filter(percent -> percent > MAX_PERCENT).isPresent();
  }

  public static Optional<Warning> warning(LoadResult load) {
    if (load.unsuccessful() == 0) {
      return Optional.empty();
    }
    Map<String, Object> values =
        new HashMap<>(Map.of("percent", percent(load), "counts", counts(load)));
    Map<String, Long> byKind = new TreeMap<>();
    load.errors()
        .forEach((name, count) -> byKind.merge(KINDS.getOrDefault(name, name), count, Long::sum));
    if (!byKind.isEmpty()) {
      String kind = Collections.max(byKind.entrySet(), Map.Entry.comparingByValue()).getKey();
      values.put("mostly", kind);
      load.detail()
          .map(detail -> detail.firstErrors().get(kind))
          .ifPresent(example -> values.put("example", Message.verbatim(example)));
    }
    return Optional.of(Warning.Kind.ERRORS.with(values));
  }

  /**
   * wrk counts a timeout as an answer too, and keeps it out of its histogram. No other tool does.
   */
  public static Optional<Warning> timeoutsLeftOut(LoadResult load) {
    return Optional.ofNullable(load.errors().get("timeout"))
        .filter(count -> load.ok() + load.unsuccessful() > load.attempted())
        .map(count -> Warning.Kind.TIMEOUTS_LEFT_OUT.with(Map.of("count", count)));
  }

  static String percent(LoadResult load) {
    return Numbers.brief(load.errorPercent().orElseThrow());
  }

  /** For example: 604 with a wrong status, 3 with a timeout. */
  static Message counts(LoadResult load) {
    return Message.list(
        load.errors().entrySet().stream()
            .map(errors -> count(errors.getKey(), errors.getValue()))
            .toList());
  }

  /** The number comes first, or it would look like a status code. */
  private static Message count(String kind, Object count) {
    return switch (kind) {
      case "status" -> Message.of("{0} with a wrong status", count);
      case "body" -> Message.of("{0} with a wrong body", count);
      case "length" -> Message.of("{0} with a different length", count);
      case "timeout" -> Message.of("{0} with a timeout", count);
      case "connect" -> Message.of("{0} with a failure to connect", count);
      case "reset" -> Message.of("{0} with a broken connection", count);
      case "read", "receive" -> Message.of("{0} with a read error", count);
      case "write" -> Message.of("{0} with a write error", count);
      case "exceptions", "client exception" ->
          Message.of("{0} with an exception in the tool", count);
      default -> Message.of("{0} with an unnamed error", count);
    };
  }

  /** Adds the cause to a warning about errors, and words counts that are stored by kind. */
  static Warning explained(Warning errors) {
    List<Message> counts =
        KIND_THEN_COUNT
            .matcher(errors.value("counts"))
            .results()
            .map(stored -> count(stored.group(1), stored.group(2)))
            .toList();
    Warning worded =
        counts.isEmpty() ? errors : errors.plus(Map.of("counts", Message.list(counts)));
    return worded.plus(Map.of("cause", cause(errors)));
  }

  /** The likely cause of the most frequent errors in that warning, and the remedy. */
  public static Message cause(Warning errors) {
    Message first =
        errors.has("example")
            ? Message.of(" (first: {0})", errors.value("example"))
            : Message.of("");
    return switch (errors.value("mostly")) {
      case "reset" -> brokenConnections(errors, first);
      case "connect" ->
          Message.of(
              "Connecting failed{0}: use fewer connections, or see 'hellobench doctor' for the"
                  + " limits on ports and files.",
              first);
      case "timeout" ->
          Message.of(
              "The server left requests waiting: use fewer connections, or a longer timeout.");
      case "errors" -> Message.of("The output does not say why; the JTL of the run does.");
      case "status", "body" -> Message.of("The server gave wrong answers{0}: see its log.", first);
      default -> Message.of("See the tool's output and the server's log in the trial's folder.");
    };
  }

  /** With the rule of HTTP that the checks before the load found broken. */
  public static Warning withKnownCause(Warning warning, String rule, String tool) {
    return warning.kind() == Warning.Kind.ERRORS
        ? warning.plus(Map.of("rule", rule, "tool", tool))
        : warning;
  }

  private static Message brokenConnections(Warning errors, Message first) {
    return switch (errors.value("rule")) {
      case "READS_REQUEST" ->
          Message.of(
              "The server closes without reading the whole request, which resets the"
                  + " connection{0}.",
              first);
      case "LENGTH" ->
          Message.of(
              "The server's Content-Length is not the length of its body, so the tool cannot read"
                  + " the answers{0}.",
              first);
      case "GIVES_LENGTH" ->
          Message.of(
              "The server sends no Content-Length, and {0} counts an error each time the connection"
                  + " closes: send that header.",
              errors.value("tool"));
      case "ANNOUNCES_CLOSE" ->
          Message.of(
              "The server closes without 'Connection: close', so the next request goes into a"
                  + " closed connection{0}.",
              first);
      case "NONE" ->
          Message.of(
              "Connections broke under load{0}, although single requests were answered correctly:"
                  + " see the server's log.",
              first);
      default ->
          Message.of(
              "Connections broke{0}. A common cause is a server that closes without reading the"
                  + " request; 'hellobench check' tests for that.",
              first);
    };
  }

  /**
   * Fails a row whose tool took wrong answers for successes. {@code checked} is the same load, made
   * by the built-in generator.
   */
  public static Optional<Message> unnoticed(
      String tool, LoadResult measured, LoadResult checked, boolean expectFaults) {
    long wrong = wrongAnswers(checked);
    double percent = LoadResult.errorPercent(wrong, checked.attempted()).orElse(0.0);
    // Faults that are expected have to be counted, or they would pass for throughput.
    boolean counted = expectFaults && 2 * measured.errorPercent().orElse(0.0) >= percent;
    if (percent <= MAX_PERCENT || counted) {
      return Optional.empty();
    }
    Map<String, String> examples = checked.detail().orElseThrow().firstErrors();
    String example = examples.getOrDefault("status", examples.getOrDefault("body", ""));
    return Optional.of(
        Message.of(
            "under this load, {0}% of the answers were wrong ({1}), and {2} counted such answers as"
                + " successes. Correct the server, or count them with --tool builtin and"
                + " 'expect_faults: true'.",
            Numbers.brief(percent), example, tool));
  }

  static long wrongAnswers(LoadResult load) {
    return load.errors().getOrDefault("status", 0L) + load.errors().getOrDefault("body", 0L);
  }
}
