package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Amounts;
import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.ImportNote;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.OpenLoop;
import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the warnings for an imported result, which has only the tool's own figures. */
public final class ImportDiagnosis {
  private static final double SHORT_SECONDS = 5;

  private static final double NOTICEABLE_SHARE = 0.01;

  /** From this rate on, sb's own work between requests takes most of a connection's time. */
  private static final double SB_BOTTLENECK_RPS = 1000;

  private static final URI ANY_SERVER = URI.create("");
  private static final Scenario ANY_SCENARIO =
      new Scenario(
          "imported",
          "",
          "/",
          false,
          1,
          Optional.empty(),
          Duration.ZERO,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());

  private ImportDiagnosis() {}

  /** The warnings that apply to every tool. */
  public static List<Warning> warnings(Recording recording) {
    LoadResult load = recording.load().orElseThrow();
    List<Warning> warnings = new ArrayList<>();
    if (load.completed() == 0) {
      warnings.add(ImportNote.NOTHING_ANSWERED.warning());
    }
    Errors.warning(load).map(ImportDiagnosis::markImported).ifPresent(warnings::add);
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
                    new Warning(
                        Warning.Kind.RATE_NOT_HELD,
                        Map.of(
                            "offered", offered.toString(), "answered", Amounts.of(load.okRps())))));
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

  public static Optional<Warning> timeoutsLeftOut(LoadResult load) {
    return Errors.timeoutsLeftOut(load).map(ImportDiagnosis::markImported);
  }

  /** sb reports exceptions in its own client as status 303. */
  public static Optional<Warning> clientExceptions(LoadResult load) {
    return Optional.ofNullable(load.errors().get("client exception"))
        .map(
            count ->
                ImportNote.CLIENT_EXCEPTIONS.with(
                    Map.of("percent", Amounts.of(100.0 * count / load.completed()))));
  }

  /** sb rounds each latency down to whole milliseconds, and is often the bottleneck itself. */
  public static Optional<Warning> starvationUnderSb(LoadResult load, int connections) {
    boolean isQuick =
        load.reportedRps() >= SB_BOTTLENECK_RPS || load.latency().meanMillis().orElse(0.0) < 1;
    return starvation(load, connections, 1)
        .map(starved -> isQuick ? ImportNote.SB_WAS_THE_LIMIT.with(starved.values()) : starved);
  }

  /**
   * Little's law, for a closed loop without think time.
   *
   * @param roundedOffMillis by how much the tool's rounding may have lowered its mean latency
   */
  public static Optional<Warning> starvation(
      LoadResult result, int connections, double roundedOffMillis) {
    if (result.reportedRps() == 0) {
      return Optional.empty();
    }
    Duration took = Duration.ofNanos(Math.round(1e9 * result.completed() / result.reportedRps()));
    Load load =
        new Load(
            ANY_SERVER,
            ANY_SCENARIO,
            connections,
            took,
            took,
            1,
            Optional.empty(),
            Optional.of((int) Math.min(result.completed(), Integer.MAX_VALUE)),
            Optional.empty(),
            false);
    Latency atMost =
        new Latency(
            result.latency().meanMillis().map(mean -> mean + roundedOffMillis),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    LoadResult withHighestMean =
        new LoadResult(
            result.completed(),
            result.ok(),
            result.failed(),
            result.unsuccessful(),
            result.attempted(),
            result.errors(),
            result.reportedRps(),
            atMost,
            Optional.empty());
    Measurement measurement =
        new Measurement(
            withHighestMean,
            /* connectionsReused= */ true,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    return Starvation.warning(load, measurement).map(ImportDiagnosis::markImported);
  }

  /** An imported result needs another remedy, because it has no suite and no run folder. */
  private static Warning markImported(Warning warning) {
    Map<String, String> values = new HashMap<>(warning.values());
    values.put("imported", "true");
    return new Warning(warning.kind(), values);
  }
}
