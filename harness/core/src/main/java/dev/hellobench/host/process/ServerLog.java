package dev.hellobench.host.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the lines of a server's log that say why it failed. */
public final class ServerLog {
  private static final int TAIL_LINES = 8;
  private static final int LONGEST_LINE = 500;
  private static final Pattern FRAME = Pattern.compile("\\h+(at|\\.\\.\\.) .*");
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?<![\\w$.])[\\w$.]+(?:Exception|Error)(?::|\\h*$)|^Exception in thread |^Error: ");
  private static final Pattern OURS = Pattern.compile("listening on.*|transport: .*");
  // Spring Boot explains a failed start under this heading, in place of a stack trace.
  private static final String DESCRIPTION = "Description:";

  private ServerLog() {}

  /**
   * Its last lines, without the frames of stack traces. An earlier line that has the cause comes
   * first.
   */
  public static List<String> excerpt(Path log) throws IOException {
    List<String> lines =
        CommandOutput.read(log)
            .replaceAll("\\e\\[[0-9;]*m", "")
            .lines()
            .filter(line -> !line.isBlank() && !FRAME.matcher(line).matches())
            .map(
                line ->
                    line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
            .toList();
    int start = Math.max(0, lines.size() - TAIL_LINES);
    // Without the line that marks it, the cause could not be found again in the excerpt.
    Stream<String> earlier =
        Stream.of(
                placeOfDescription(lines).or(() -> placeOfMainFailure(lines)), placeOfCause(lines))
            .flatMap(Optional::stream)
            .distinct()
            .filter(place -> place < start)
            .map(lines::get);
    return Stream.concat(earlier, lines.stream().skip(start))
        .map(line -> line.replaceAll("\\p{Cc}", " "))
        .toList();
  }

  /** The exception that started it, or else the last line. */
  public static Optional<String> cause(List<String> lines) {
    return placeOfCause(lines)
        .map(lines::get)
        .or(
            () ->
                lines.stream()
                    .filter(OURS.asMatchPredicate().negate())
                    .reduce((earlier, later) -> later))
        .map(line -> line.strip().replaceFirst("^Caused by: ", ""));
  }

  private static Optional<Integer> placeOfCause(List<String> lines) {
    Optional<Integer> description = placeOfDescription(lines);
    if (description.isPresent()) {
      return Optional.of(description.get() + 1);
    }
    // What fails after the main thread has failed is only a consequence.
    int place =
        placeOfMainFailure(lines)
            .or(
                () ->
                    lastMatch(
                        lines,
                        line ->
                            !line.strip().startsWith("Suppressed:")
                                && EXCEPTION.matcher(line).find()))
            .orElse(-1);
    for (int next = place + 1;
        place >= 0 && next < lines.size() && lines.get(next).startsWith("Caused by: ");
        next++) {
      place = next;
    }
    return Optional.of(place).filter(found -> found >= 0);
  }

  private static Optional<Integer> placeOfDescription(List<String> lines) {
    return lastMatch(lines, DESCRIPTION::equals).filter(place -> place + 1 < lines.size());
  }

  private static Optional<Integer> placeOfMainFailure(List<String> lines) {
    return lastMatch(lines, line -> line.startsWith("Exception in thread \"main\""));
  }

  private static Optional<Integer> lastMatch(List<String> lines, Predicate<String> wanted) {
    return IntStream.iterate(lines.size() - 1, index -> index >= 0, index -> index - 1)
        .filter(index -> wanted.test(lines.get(index)))
        .boxed()
        .findFirst();
  }
}
