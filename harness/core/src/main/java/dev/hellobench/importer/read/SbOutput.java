package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.measure.load.tools.RateOnly;
import dev.hellobench.measure.load.tools.Sb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A saved report of sb. */
final class SbOutput implements PrintedTool {
  /** sb sleeps for a second after the last request, and counts it as part of the run. */
  private static final double NOTICEABLE_PAUSE_PERCENT = 5;

  private static final String TOOK = "\\(took ([0-9]{2}):([0-9]{2}):([0-9]{2}(?:[.,][0-9]+)?)\\)";
  private static final KnownLine STATUS = KnownLine.line("Status\\h+[0-9]{1,3}:\\h*[0-9]");
  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          KnownLine.line("\\[Press C to stop the test"),
          KnownLine.line("(?<![-–—])[-–—]++Finished!"),
          KnownLine.line(TOOK),
          STATUS,
          KnownLine.line("[RT]PS:\\h*[0-9][0-9.,' ]*+\\h*\\(requests/second\\)"),
          KnownLine.row("(?:Max|Min|Avg):\\h*[0-9][0-9.,' ]*+ms"),
          KnownLine.row("(?<![0-9.,])[0-9]{2}(?:[.,]9)?%\\h+below"));
  private static final Pattern REST_OF_LINE = PrintedTool.figuresAnd("ms|(?<=!)-++");

  @Override
  public Pattern restOfLine() {
    return REST_OF_LINE;
  }

  @Override
  public String name() {
    return "sb";
  }

  @Override
  public List<KnownLine> knownLines() {
    return KNOWN_LINES;
  }

  @Override
  public boolean repeats(KnownLine knownLine) {
    return knownLine.equals(STATUS);
  }

  @Override
  public Recording read(PrintedReport report, Optional<TypedCommand> command)
      throws UnreadableOutputException {
    Optional<Double> took =
        report
            .find(TOOK)
            .map(
                time ->
                    3600 * Integer.parseInt(time.group(1))
                        + 60 * Integer.parseInt(time.group(2))
                        + Double.parseDouble(time.group(3).replace(',', '.')));
    ImportedSetup setup =
        ImportedSetup.of(
            command.flatMap(TypedCommand::url),
            command.flatMap(typed -> typed.number("-c|--concurrency")),
            took);
    if (!report.has("^Status")) {
      return trimmed(report, setup);
    }
    LoadResult load = Sb.parse(report);
    took.or(() -> command.flatMap(typed -> typed.number("-N")).map(Integer::doubleValue))
        .ifPresent(seconds -> report.expectRate("[RT]PS:", load.completed() / seconds));

    List<Warning> notes = new ArrayList<>();
    ImportDiagnosis.clientExceptions(load).ifPresent(notes::add);
    if (!report.has("^99[.,]9%.*ms")) {
      notes.add(ImportNote.CUT_OFF.at(report.lastLine()));
    }
    double pausePercent = 100 * load.reportedRps() / load.completed();
    if (pausePercent >= NOTICEABLE_PAUSE_PERCENT && pausePercent < 100) {
      notes.add(ImportNote.RATE_INCLUDES_PAUSE.with(Map.of("percent", Math.round(pausePercent))));
    }
    boolean hasThinkTime = command.filter(typed -> typed.has("\\h(?:-y|--delay)")).isPresent();
    setup
        .connections()
        .filter(any -> !hasThinkTime)
        .flatMap(count -> ImportDiagnosis.starvationUnderSb(load, count))
        .ifPresent(notes::add);
    return recording(report, setup, load, notes);
  }

  /** Reads a report that starts at the rate. Users often save only those lines. */
  private Recording trimmed(PrintedReport report, ImportedSetup setup)
      throws UnreadableOutputException {
    RateOnly figures = Sb.rateAndLatency(report);
    return new Recording(
        name(),
        report.firstLine(),
        report.lastLine(),
        setup,
        Optional.empty(),
        true,
        Optional.of(figures),
        Optional.empty(),
        List.of(ImportNote.NO_COUNTS.at(report.lineOf(report.find("[RT]PS:").orElseThrow()))));
  }
}
