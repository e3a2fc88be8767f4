package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.ImportNote;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.PrintedReport;
import dev.hellobench.measure.load.RateOnly;
import dev.hellobench.measure.load.Sb;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A saved report of sb. */
final class SbOutput implements PrintedTool {
  /** sb sleeps for a second after the last request, and only then takes the time. */
  private static final double NOTICEABLE_PAUSE_PERCENT = 5;

  private static final String TOOK = "\\(took ([0-9]{2}):([0-9]{2}):([0-9]{2}(?:[.,][0-9]+)?)\\)";
  private static final Landmark STATUS = Landmark.line("Status\\h+[0-9]{1,3}:\\h*[0-9]");
  private static final List<Landmark> LANDMARKS =
      List.of(
          Landmark.line("\\[Press C to stop the test"),
          Landmark.line("(?<![-–—])[-–—]++Finished!"),
          Landmark.line(TOOK),
          STATUS,
          Landmark.line("[RT]PS:\\h*[0-9][0-9.,' ]*+\\h*\\(requests/second\\)"),
          Landmark.row("(?:Max|Min|Avg):\\h*[0-9][0-9.,' ]*+ms"),
          Landmark.row("(?<![0-9.,])[0-9]{2}(?:[.,]9)?%\\h+below"));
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
  public List<Landmark> landmarks() {
    return LANDMARKS;
  }

  @Override
  public boolean repeats(Landmark landmark) {
    return landmark.equals(STATUS);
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
    boolean thinks = command.filter(typed -> typed.has("\\h(?:-y|--delay)")).isPresent();
    setup
        .connections()
        .filter(any -> !thinks)
        .flatMap(count -> ImportDiagnosis.starvationUnderSb(load, count))
        .ifPresent(notes::add);
    return recording(report, setup, load, notes);
  }

  /** Many notes keep only the lines from the rate on. */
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
