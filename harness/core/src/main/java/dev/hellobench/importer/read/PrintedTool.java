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
abstract class PrintedTool {
  /**
   * The beginning of a line that the tool prints.
   *
   * @param isRow a row of a table: no output begins with one
   * @param repeats there may be several within one output
   */
  record KnownLine(Pattern pattern, boolean isRow, boolean repeats) {}

  final String name;

  /** In the order of the report. */
  final List<KnownLine> knownLines;

  /** What the tool prints after the beginning of a line. Other text there is a user's remark. */
  final Pattern restOfLine;

  /** Figures, punctuation and these {@code words}, a pattern's alternatives, make up a line. */
  PrintedTool(String name, List<KnownLine> knownLines, String words) {
    this.name = name;
    this.knownLines = knownLines;
    this.restOfLine =
        Pattern.compile(
            "(?:[\\h,:(/]*+(?:(?:" + words + ")(?!\\p{L})|[0-9.%)\\]]++|'(?=[0-9])))*+");
  }

  static KnownLine line(String pattern) {
    return new KnownLine(Pattern.compile(pattern), false, false);
  }

  static KnownLine repeatedLine(String pattern) {
    return new KnownLine(Pattern.compile(pattern), false, true);
  }

  static KnownLine row(String pattern) {
    return new KnownLine(Pattern.compile(pattern), true, true);
  }

  /** Reads the figures with the same parser as a live run, and adds the setup and warnings. */
  abstract Recording read(PrintedReport report, TypedCommand command)
      throws UnreadableOutputException;

  /** If the tool gave up, the line in which it says why. */
  Optional<MatchResult> abortMessage(PrintedReport report) {
    return Optional.empty();
  }

  Recording recording(
      PrintedReport report, Recording.Setup setup, LoadResult load, List<Warning> notes) {
    return Recording.ofLoad(name, report.firstLine(), report.lastLine(), setup, load, true, notes);
  }

  static Optional<Integer> connections(PrintedReport report, String pattern) {
    return report
        .count(pattern)
        .filter(count -> count > 0 && count <= Integer.MAX_VALUE)
        .map(Long::intValue);
  }
}
