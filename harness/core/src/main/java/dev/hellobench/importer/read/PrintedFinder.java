package dev.hellobench.importer.read;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.PrintedReport;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.secret.Masking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reports of wrk, ab and sb. It keeps each known line from its label on, and so drops
 * prose and whatever a log has put in front. A line that is out of order begins the next report.
 */
final class PrintedFinder implements Finder {
  private static final List<PrintedTool> TOOLS =
      List.of(new WrkOutput(), new AbOutput(), new SbOutput());
  private static final int MOST_LINES_AFTER_A_COMMAND = 25;
  private static final int MOST_LINES = 1000;
  private static final Pattern DIGIT_OR_LABEL =
      Pattern.compile("[0-9:!\\[]|Stats|patient|Distribution|\\(ms\\)");

  private record Sighting(PrintedTool tool, int order, int start, int end) {
    PrintedTool.Landmark landmark() {
      return tool.landmarks().get(order);
    }
  }

  private final FoundResults results;
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> kept = new ArrayList<>();
  private final OtherToolFinder otherTools;
  private @Nullable Sighting last;
  private Optional<TypedCommand> nextCommand = Optional.empty();
  private Optional<TypedCommand> command = Optional.empty();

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
    otherTools.see(text, line.number()).ifPresent(this::giveWayTo);
    // A web page may have run several lines into one.
    List<Sighting> sightings = sightings(text);
    int firstStart = sightings.isEmpty() ? text.length() : sightings.get(0).start();
    TypedCommand.in(text.substring(0, firstStart), line.number())
        .ifPresent(
            typed -> {
              finish();
              nextCommand = Optional.of(typed);
            });
    for (int index = 0; index < sightings.size(); index++) {
      Sighting sighting = sightings.get(index);
      int end =
          sightings.stream()
              .skip(index)
              .mapToInt(Sighting::start)
              .filter(start -> start > sighting.start())
              .findFirst()
              .orElse(text.length());
      Line part = new Line(line.number(), text.substring(sighting.start(), end).strip());
      if ((sighting.landmark().isRow() || !otherTools.claims(part.text()))
          && take(sighting, part)) {
        kept.add(new Line(line.number(), Masking.text(asPrinted(sighting, text, end))));
      }
    }
  }

  /** autocannon begins with the same line as wrk. */
  private void giveWayTo(OtherTool tool) {
    if (tool.equals(OtherTool.AUTOCANNON)
        && lines.size() == 1
        && lines.get(0).text().startsWith("Running")) {
      last = null;
    }
    finish();
  }

  /** With its indentation, but without what a log or a user has put before or after it. */
  private static String asPrinted(Sighting sighting, String text, int end) {
    Matcher rest = sighting.tool().restOfLine().matcher(text).useTransparentBounds(true);
    int printed = rest.region(Math.min(sighting.end(), end), end).lookingAt() ? rest.end() : end;
    boolean isIndented = text.substring(0, sighting.start()).isBlank();
    return text.substring(isIndented ? 0 : sighting.start(), printed).stripTrailing();
  }

  private static List<Sighting> sightings(String text) {
    List<Sighting> found = new ArrayList<>();
    for (PrintedTool tool : TOOLS) {
      for (int order = 0; order < tool.landmarks().size(); order++) {
        Matcher match = tool.landmarks().get(order).pattern().matcher(text);
        while (match.find()) {
          found.add(new Sighting(tool, order, match.start(), match.end()));
        }
      }
    }
    found.sort(Comparator.comparing(Sighting::start));
    return found;
  }

  /** False if the line is passed over. */
  private boolean take(Sighting sighting, Line line) {
    if (!continues(sighting)) {
      if (sighting.landmark().isRow()) {
        return false;
      }
      finish();
      command =
          nextCommand.filter(
              typed ->
                  typed.tool().equals(sighting.tool().name())
                      && line.number() - typed.line() <= MOST_LINES_AFTER_A_COMMAND);
      nextCommand = Optional.empty();
      command.map(TypedCommand::asRead).ifPresent(kept::add);
    }
    last = sighting;
    return (lines.size() < MOST_LINES || !sighting.landmark().isRow()) && lines.add(line);
  }

  private boolean continues(Sighting next) {
    if (last == null || !last.tool().equals(next.tool())) {
      return false;
    }
    boolean mayRepeat = next.landmark().isRow() || next.tool().repeats(next.landmark());
    return next.order() > last.order() || (next.order() == last.order() && mayRepeat);
  }

  @Override
  public void finish() {
    if (last != null) {
      PrintedTool tool = last.tool();
      List<Line> own = List.copyOf(lines);
      Optional<TypedCommand> typed = command;
      results.add(numbers -> List.of(read(tool, new PrintedReport(own, numbers), typed)), kept);
    }
    lines.clear();
    kept.clear();
    last = null;
  }

  private static Recording read(
      PrintedTool tool, PrintedReport report, Optional<TypedCommand> command)
      throws NoResultException {
    try {
      return tool.read(report, command);
    } catch (UnreadableOutputException e) {
      Optional<MatchResult> words = tool.lastWords(report);
      if (words.isPresent()) {
        throw new NoResultException(
            report.lineOf(words.get()),
            tr(
                "{0} gave up before it printed any figure: '{1}'. Check that the server is up, and"
                    + " try fewer connections; ab goes on after a reset if given -r.",
                tool.name(), Masking.text(words.get().group())));
      }
      throw new NoResultException(
          report.firstLine(),
          tr(
              "the output of {0} ends in line {1} without a result: {2}. Save all of it, from a run"
                  + " that came to its end.",
              tool.name(), report.lastLine(), trFinished(String.valueOf(e.getMessage()))));
    }
  }
}
