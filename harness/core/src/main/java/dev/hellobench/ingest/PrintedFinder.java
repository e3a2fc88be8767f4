package dev.hellobench.ingest;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.load.Line;
import dev.hellobench.load.Report;
import dev.hellobench.load.UnreadableOutputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
  private static final Pattern DIGIT_OR_LABEL = Pattern.compile("[0-9:!\\[]|Stats|patient");

  private record Sighting(PrintedTool tool, int order, int start) {
    PrintedTool.Landmark landmark() {
      return tool.landmarks().get(order);
    }
  }

  private final Harvest harvest;
  private final List<Line> lines = new ArrayList<>();
  private @Nullable Sighting last;
  private Optional<TypedCommand> nextCommand = Optional.empty();
  private Optional<TypedCommand> command = Optional.empty();

  PrintedFinder(Harvest harvest) {
    this.harvest = harvest;
  }

  @Override
  public void see(SavedLine line) {
    String text = line.words();
    if (!DIGIT_OR_LABEL.matcher(text).find()) {
      return;
    }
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
      take(sighting, new Line(line.number(), text.substring(sighting.start(), end).strip()));
    }
  }

  private static List<Sighting> sightings(String text) {
    List<Sighting> found = new ArrayList<>();
    for (PrintedTool tool : TOOLS) {
      for (int order = 0; order < tool.landmarks().size(); order++) {
        Matcher match = tool.landmarks().get(order).pattern().matcher(text);
        while (match.find()) {
          found.add(new Sighting(tool, order, match.start()));
        }
      }
    }
    found.sort(Comparator.comparing(Sighting::start));
    return found;
  }

  private void take(Sighting sighting, Line line) {
    if (!continues(sighting)) {
      if (sighting.landmark().isRow()) {
        return;
      }
      finish();
      command =
          nextCommand.filter(
              typed ->
                  typed.tool().equals(sighting.tool().name())
                      && line.number() - typed.line() <= MOST_LINES_AFTER_A_COMMAND);
      nextCommand = Optional.empty();
    }
    last = sighting;
    if (lines.size() < MOST_LINES || !sighting.landmark().isRow()) {
      lines.add(line);
    }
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
    if (last == null) {
      return;
    }
    PrintedTool tool = last.tool();
    Report report = new Report(lines);
    try {
      harvest.add(tool.read(report, command));
    } catch (UnreadableOutputException e) {
      tool.lastWords(report)
          .ifPresentOrElse(
              words ->
                  harvest.refuse(
                      report.lineOf(words),
                      tr(
                          "{0} gave up before it printed any figure: '{1}'. Check that the server"
                              + " is up, and try fewer connections; ab goes on after a reset if"
                              + " given -r.",
                          tool.name(), words.group())),
              () ->
                  harvest.refuseIncomplete(report.firstLine(), report.lastLine(), tool.name(), e));
    }
    lines.clear();
    last = null;
  }
}
