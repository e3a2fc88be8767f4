package dev.hellobench.importer.read;

import dev.hellobench.importer.read.PrintedTool.KnownLine;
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

  private static final double NOTICEABLE_PAUSE_PERCENT = 5;

  /** The length of sb's pause varies by 0.2 s, which is too much for a shorter load. */
  private static final double LEAST_SECONDS_TO_CORRECT = 0.9;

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
    LoadResult printed = Sb.parse(report);
    Optional<Double> asked = command.number("-N").map(Integer::doubleValue);
    took.or(() -> asked)
        .ifPresent(seconds -> report.expectRate("[RT]PS:", printed.completed() / seconds));
    boolean endedEarly = endedEarly(printed, took, asked);
    LoadResult load =
        endedEarly || took.or(() -> asked).isEmpty() ? printed : withoutPause(printed, command);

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
    (endedEarly ? Optional.of(ImportNote.SB_ENDED_EARLY.warning()) : aboutPause(load))
        .ifPresent(notes::add);
    boolean hasThinkTime = command.has("\\h(?:-y|--delay)");
    if (!hasThinkTime && !endedEarly) {
      setup.connections().flatMap(count -> starvation(load, count)).ifPresent(notes::add);
    }
    return recording(report, setup, load, notes);
  }

  /** Only a run that is given a time takes seconds to start, and it lasts at least 1 s. */
  private static boolean endedEarly(
      LoadResult printed, Optional<Double> took, Optional<Double> asked) {
    boolean isTimed = asked.isPresent() || took.orElse(0.0) >= 3;
    return isTimed && Sb.secondsBeforePause(printed) < 0.5;
  }

  private static LoadResult withoutPause(LoadResult printed, TypedCommand command) {
    double seconds = Sb.secondsBeforePause(printed);
    Optional<Integer> asked = command.number("-N");
    if (printed.reportedRps() == 0 || (asked.isEmpty() && seconds < LEAST_SECONDS_TO_CORRECT)) {
      return printed;
    }
    if (asked.isEmpty() && command.number("-n").isPresent()) {
      return printed.correctedTo(printed.completed() / seconds);
    }
    // The user may have stopped it before its time, and a slow answer can prolong it.
    return Sb.withoutPause(
        printed,
        asked
            .map(Integer::doubleValue)
            .filter(time -> Math.abs(time - seconds) < 0.5)
            .orElse(seconds));
  }

  private static Optional<Warning> aboutPause(LoadResult load) {
    boolean corrected = load.correctedRps().isPresent();
    double percent =
        100
            * (corrected
                ? 1 - load.reportedRps() / load.rps()
                : load.reportedRps() / load.completed());
    ImportNote note = corrected ? ImportNote.PAUSE_TAKEN_OUT : ImportNote.RATE_INCLUDES_PAUSE;
    return Optional.of(note.with(Map.of("percent", Math.round(percent))))
        .filter(any -> percent >= NOTICEABLE_PAUSE_PERCENT && percent < 100);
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
