package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.PrintedReport;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A tool that prints a report of labelled lines, always in the same order. */
interface PrintedTool {
  /**
   * The beginning of a line that the tool prints.
   *
   * @param isRow a row of a table: there may be several, and no output begins with one
   */
  record KnownLine(Pattern pattern, boolean isRow) {
    static KnownLine line(String pattern) {
      return new KnownLine(Pattern.compile(pattern), false);
    }

    static KnownLine row(String pattern) {
      return new KnownLine(Pattern.compile(pattern), true);
    }
  }

  String name();

  /** In the order of the report. */
  List<KnownLine> knownLines();

  /** What the tool prints after the beginning of a line. Other text there is a user's remark. */
  Pattern restOfLine();

  /** Figures, punctuation, and these words, given as alternatives of a pattern. */
  static Pattern figuresAnd(String words) {
    return Pattern.compile(
        "(?:[\\h,:(/]*+(?:(?:" + words + ")(?!\\p{L})|[0-9.%)\\]]++|'(?=[0-9])))*+");
  }

  /** Whether this line may repeat within one output, although it can also begin an output. */
  default boolean repeats(KnownLine knownLine) {
    return false;
  }

  /** Reads the figures with the same parser as a live run, and adds the setup and warnings. */
  Recording read(PrintedReport report, Optional<TypedCommand> command)
      throws UnreadableOutputException;

  /** If the tool gave up, the line in which it says why. */
  default Optional<MatchResult> abortMessage(PrintedReport report) {
    return Optional.empty();
  }

  default Recording recording(
      PrintedReport report, ImportedSetup setup, LoadResult load, List<Warning> notes) {
    return Recording.ofLoad(
        name(), report.firstLine(), report.lastLine(), setup, load, true, notes);
  }

  static Optional<Integer> connections(PrintedReport report, String pattern) {
    return report
        .count(pattern)
        .filter(count -> count > 0 && count <= Integer.MAX_VALUE)
        .map(Long::intValue);
  }
}
