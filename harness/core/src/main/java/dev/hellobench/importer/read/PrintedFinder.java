package dev.hellobench.importer.read;

import dev.hellobench.importer.read.FoundResults.NoResultException;
import dev.hellobench.importer.read.OtherToolFinder.OtherTool;
import dev.hellobench.importer.read.PrintedTool.KnownLine;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reports of wrk, ab and sb. It keeps each known line from its label on, which drops
 * notes and log prefixes. A line that is out of order begins the next report.
 */
final class PrintedFinder implements Finder {
  private static final List<PrintedTool> TOOLS =
      List.of(new WrkOutput(), new AbOutput(), new SbOutput());
  private static final int MOST_LINES_AFTER_A_COMMAND = 25;
  private static final int MOST_LINES = 1000;
  private static final Pattern DIGIT_OR_LABEL =
      Pattern.compile("[0-9:!\\[]|Stats|patient|Distribution|\\(ms\\)");

  private record LineMatch(PrintedTool tool, KnownLine knownLine, int order, int start, int end) {}

  private final FoundResults results;
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> kept = new ArrayList<>();
  private final OtherToolFinder otherTools;
  private @Nullable LineMatch last;
  private TypedCommand nextCommand = TypedCommand.NONE;
  private TypedCommand command = TypedCommand.NONE;

  PrintedFinder(FoundResults results) {
    this.results = results;
    this.otherTools = new OtherToolFinder(results);
  }

  @Override
  public void see(SavedLine line) {
    String text = line.words();
    if (!DIGIT_OR_LABEL.matcher(text).find()) {
      return;
    }
    otherTools.see(text, line.number()).ifPresent(this::endForOtherTool);
    // A web page may have joined several lines into one.
    List<LineMatch> matches = matches(text);
    int firstStart = matches.isEmpty() ? text.length() : matches.get(0).start();
    Optional<TypedCommand> typed = TypedCommand.in(text.substring(0, firstStart), line.number());
    if (typed.isPresent()) {
      finish();
      nextCommand = typed.get();
    }
    for (LineMatch found : matches) {
      IntStream starts = matches.stream().mapToInt(LineMatch::start);
      int end = starts.filter(start -> start > found.start()).findFirst().orElse(text.length());
      Line part = new Line(line.number(), text.substring(found.start(), end).strip());
      if ((found.knownLine().isRow() || !otherTools.claims(part.text())) && take(found, part)) {
        kept.add(new Line(line.number(), Masking.text(asPrinted(found, text, end))));
      }
    }
  }

  /** autocannon begins with the same line as wrk. */
  private void endForOtherTool(OtherTool tool) {
    if (tool.equals(OtherTool.AUTOCANNON)
        && lines.size() == 1
        && lines.get(0).text().startsWith("Running")) {
      last = null;
    }
    finish();
  }

  /** The line with its indentation, but without a log's prefix or a user's remark. */
  private static String asPrinted(LineMatch found, String text, int end) {
    Matcher rest = found.tool().restOfLine.matcher(text).useTransparentBounds(true);
    int printed = rest.region(Math.min(found.end(), end), end).lookingAt() ? rest.end() : end;
    boolean isIndented = text.substring(0, found.start()).isBlank();
    return text.substring(isIndented ? 0 : found.start(), printed).stripTrailing();
  }

  private static List<LineMatch> matches(String text) {
    List<LineMatch> matches = new ArrayList<>();
    for (PrintedTool tool : TOOLS) {
      for (int order = 0; order < tool.knownLines.size(); order++) {
        KnownLine known = tool.knownLines.get(order);
        Matcher match = known.pattern().matcher(text);
        while (match.find()) {
          matches.add(new LineMatch(tool, known, order, match.start(), match.end()));
        }
      }
    }
    matches.sort(Comparator.comparing(LineMatch::start));
    return matches;
  }

  /** False if the line is skipped. */
  private boolean take(LineMatch found, Line line) {
    if (!continues(found)) {
      if (found.knownLine().isRow()) {
        return false;
      }
      finish();
      boolean isItsCommand =
          nextCommand.tool().equals(found.tool().name)
              && line.number() - nextCommand.line() <= MOST_LINES_AFTER_A_COMMAND;
      command = isItsCommand ? nextCommand : TypedCommand.NONE;
      nextCommand = TypedCommand.NONE;
      if (isItsCommand) {
        kept.add(command.asRead());
      }
    }
    last = found;
    return (lines.size() < MOST_LINES || !found.knownLine().isRow()) && lines.add(line);
  }

  private boolean continues(LineMatch next) {
    if (last == null || !last.tool().equals(next.tool())) {
      return false;
    }

    return next.order() > last.order()
        || (next.order() == last.order() && next.knownLine().repeats());
  }

  @Override
  public void finish() {
    if (last != null) {
      PrintedTool tool = last.tool();
      List<Line> own = List.copyOf(lines);
      TypedCommand typed = command;
      results.add(numbers -> List.of(read(tool, new PrintedReport(own, numbers), typed)), kept);
    }
    lines.clear();
    kept.clear();
    last = null;
  }

  private static Recording read(PrintedTool tool, PrintedReport report, TypedCommand command)
      throws NoResultException {
    try {
      return tool.read(report, command);
    } catch (UnreadableOutputException e) {
      Optional<MatchResult> words = tool.abortMessage(report);
      if (words.isPresent()) {
        throw new NoResultException(
            report.lineOf(words.get()),
            Message.of(
                "{0} gave up before it printed any results: '{1}'. Check that the server is"
                    + " running, and try fewer connections. With -r, ab continues after a"
                    + " connection reset.",
                tool.name, Masking.text(words.get().group())));
      }
      throw new NoResultException(
          report.firstLine(),
          Message.of(
              "the output of {0} ends in line {1} without a result: {2}. Save the whole output of a"
                  + " finished run.",
              tool.name, report.lastLine(), e.reason()));
    }
  }
}
