package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.OpenLoop;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the warnings for an imported result, which has only the tool's own figures. */
public final class ImportDiagnosis {
  private static final double SHORT_SECONDS = 5;

  private static final double NOTICEABLE_SHARE = 0.01;

  /** For the rounding of the printed figures. */
  private static final double RATE_TOLERANCE = 0.02;

  private ImportDiagnosis() {}

  /** The warnings that apply to every tool. */
  static List<Warning> warnings(Recording recording) {
    LoadResult load = recording.load().orElseThrow();
    List<Warning> warnings = new ArrayList<>();
    if (load.completed() == 0) {
      warnings.add(ImportNote.NOTHING_ANSWERED.warning());
    }
    Errors.warning(load).ifPresent(warnings::add);
    if (recording.hasRate() && load.okRps() < (1 - NOTICEABLE_SHARE) * load.reportedRps()) {
      warnings.add(
          ImportNote.ERRORS_IN_RATE.with(
              Map.of(
                  "reported",
                  Numbers.brief(load.reportedRps()),
                  "ok",
                  Numbers.brief(load.okRps()))));
    }
    Optional<Integer> offered = recording.setup().rate();
    if (offered.isPresent() && load.reportedRps() < OpenLoop.LEAST_SHARE_ANSWERED * offered.get()) {
      warnings.add(
          Warning.Kind.RATE_NOT_HELD.with(
              Map.of("offered", offered.get(), "answered", Numbers.brief(load.okRps()))));
    }
    if (load.latency().p50Millis().or(load.latency()::meanMillis).equals(Optional.of(0.0))) {
      warnings.add(ImportNote.WHOLE_MILLISECONDS.warning());
    }
    double seconds = recording.setup().seconds().orElse(SHORT_SECONDS);
    if (seconds < SHORT_SECONDS) {
      warnings.add(ImportNote.SHORT_RUN.with(Map.of("seconds", Numbers.brief(seconds))));
    }
    return warnings;
  }

  /**
   * Notes a rate that is not the count divided by the time, for example because digits were lost.
   *
   * @param label the start of the rate's line
   * @param stepSeconds the step in which the time is printed
   */
  public static Optional<Warning> wrongRate(
      PrintedReport report, String label, LoadResult load, double seconds, double stepSeconds) {
    report.expectRate(label, load.completed() / seconds);
    double rate = load.reportedRps();
    double slack = RATE_TOLERANCE * load.completed() + rate * stepSeconds + seconds * 0.05;
    if (seconds <= 0 || Math.abs(rate * seconds - load.completed()) <= slack) {
      return Optional.empty();
    }
    int line = report.lineOf(report.find(label).orElseThrow());
    Object expected = Numbers.precise(Math.round(100 * load.completed() / seconds) / 100.0);
    return Optional.of(
        ImportNote.RATE_DISAGREES.with(
            Map.of("line", line, "rate", Numbers.precise(rate), "expected", expected)));
  }
}
