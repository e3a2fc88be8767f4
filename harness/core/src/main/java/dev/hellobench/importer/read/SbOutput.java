package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.measure.load.tools.Sb;
import dev.hellobench.measure.load.tools.Sb.RateOnly;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A saved report of sb. */
final class SbOutput extends PrintedTool {
  /** From this rate on, sb's own work between requests takes most of a connection's time. */
  private static final double BOTTLENECK_RPS = 1000;

  /** sb sleeps for a second after the last request, and counts it as part of the run. */
  private static final double NOTICEABLE_PAUSE_PERCENT = 5;

  private static final String TOOK = "\\(took ([0-9]{2}):([0-9]{2}):([0-9]{2}(?:[.,][0-9]+)?)\\)";
  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          line("\\[Press C to stop the test"),
          line("(?<![-–—])[-–—]++Finished!"),
          line(TOOK),
          repeatedLine("Status\\h+[0-9]{1,3}:\\h*[0-9]"),
          line("[RT]PS:\\h*[0-9][0-9.,' ]*+\\h*\\(requests/second\\)"),
          row("(?:Max|Min|Avg):\\h*[0-9][0-9.,' ]*+ms"),
          row("(?<![0-9.,])[0-9]{2}(?:[.,]9)?%\\h+below"));

  SbOutput() {
    super("sb", KNOWN_LINES, "ms|(?<=!)-++");
  }

  @Override
  Recording read(PrintedReport report, TypedCommand command) throws UnreadableOutputException {
    Optional<Double> took = report.find(TOOK).map(PrintedReport::clockSeconds);
    Recording.Setup setup =
        Recording.Setup.of(command.url(), command.number("-c|--concurrency"), took);
    if (!report.has("^Status")) {
      return trimmed(report, setup);
    }
    LoadResult load = Sb.parse(report);
    took.or(() -> command.number("-N").map(Integer::doubleValue))
        .ifPresent(seconds -> report.expectRate("[RT]PS:", load.completed() / seconds));

    List<Warning> notes = new ArrayList<>();
    // sb reports exceptions in its own client as status 303.
    Long exceptions = load.errors().get("client exception");
    if (exceptions != null) {
      double percent = 100.0 * exceptions / load.completed();
      notes.add(ImportNote.CLIENT_EXCEPTIONS.with(Map.of("percent", Numbers.brief(percent))));
    }
    if (!report.has("^99[.,]9%.*ms")) {
      notes.add(ImportNote.CUT_OFF.at(report.lastLine()));
    }
    double pausePercent = 100 * load.reportedRps() / load.completed();
    if (pausePercent >= NOTICEABLE_PAUSE_PERCENT && pausePercent < 100) {
      notes.add(ImportNote.RATE_INCLUDES_PAUSE.with(Map.of("percent", Math.round(pausePercent))));
    }
    boolean hasThinkTime = command.has("\\h(?:-y|--delay)");
    if (!hasThinkTime) {
      setup.connections().flatMap(count -> starvation(load, count)).ifPresent(notes::add);
    }
    return recording(report, setup, load, notes);
  }

  /** Reads a report that starts at the rate. Users often save only those lines. */
  private Recording trimmed(PrintedReport report, Recording.Setup setup)
      throws UnreadableOutputException {
    RateOnly figures = Sb.rateAndLatency(report);
    return new Recording(
        name,
        report.firstLine(),
        report.lastLine(),
        setup,
        Optional.empty(),
        true,
        Optional.of(figures),
        Optional.empty(),
        List.of(ImportNote.NO_COUNTS.at(report.lineOf(report.find("[RT]PS:").orElseThrow()))));
  }

  /** sb rounds each latency down to whole milliseconds, and is often the bottleneck itself. */
  private static Optional<Warning> starvation(LoadResult load, int connections) {
    boolean isQuick =
        load.reportedRps() >= BOTTLENECK_RPS || load.latency().meanMillis().orElse(0.0) < 1;
    return Starvation.inSavedOutput(load, connections, 1)
        .map(starved -> isQuick ? ImportNote.SB_WAS_THE_LIMIT.with(starved.values()) : starved);
  }
}
