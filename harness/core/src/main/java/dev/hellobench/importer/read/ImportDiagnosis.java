package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Amounts;
import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.OpenLoop;
import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.PrintedReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the warnings for an imported result, which has only the tool's own figures. */
public final class ImportDiagnosis {
  private static final double SHORT_SECONDS = 5;

  private static final double NOTICEABLE_SHARE = 0.01;

  /** From this rate on, sb's own work between requests takes most of a connection's time. */
  private static final double SB_BOTTLENECK_RPS = 1000;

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
              Map.of("reported", Amounts.of(load.reportedRps()), "ok", Amounts.of(load.okRps()))));
    }
    recording
        .setup()
        .rate()
        .filter(offered -> load.reportedRps() < OpenLoop.LEAST_SHARE_ANSWERED * offered)
        .ifPresent(
            offered ->
                warnings.add(
                    Warning.Kind.RATE_NOT_HELD.with(
                        Map.of("offered", offered, "answered", Amounts.of(load.okRps())))));
    if (load.latency().p50Millis().or(load.latency()::meanMillis).equals(Optional.of(0.0))) {
      warnings.add(ImportNote.WHOLE_MILLISECONDS.warning());
    }
    recording
        .setup()
        .seconds()
        .filter(seconds -> seconds < SHORT_SECONDS)
        .ifPresent(
            seconds ->
                warnings.add(ImportNote.SHORT_RUN.with(Map.of("seconds", Amounts.of(seconds)))));
    return warnings;
  }

  /** sb reports exceptions in its own client as status 303. */
  static Optional<Warning> clientExceptions(LoadResult load) {
    return Optional.ofNullable(load.errors().get("client exception"))
        .map(
            count ->
                ImportNote.CLIENT_EXCEPTIONS.with(
                    Map.of("percent", Amounts.of(100.0 * count / load.completed()))));
  }

  /** sb rounds each latency down to whole milliseconds, and is often the bottleneck itself. */
  static Optional<Warning> starvationUnderSb(LoadResult load, int connections) {
    boolean isQuick =
        load.reportedRps() >= SB_BOTTLENECK_RPS || load.latency().meanMillis().orElse(0.0) < 1;
    return Starvation.inSavedOutput(load, connections, 1)
        .map(starved -> isQuick ? ImportNote.SB_WAS_THE_LIMIT.with(starved.values()) : starved);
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
    return Optional.of(
        ImportNote.RATE_DISAGREES.with(
            Map.of(
                "line",
                report.lineOf(report.find(label).orElseThrow()),
                "rate",
                Amounts.precise(rate),
                "expected",
                Amounts.precise(Math.round(100 * load.completed() / seconds) / 100.0))));
  }
}
