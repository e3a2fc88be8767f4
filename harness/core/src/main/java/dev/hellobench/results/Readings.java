package dev.hellobench.results;

import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.PhasesResult;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.StartUp;
import dev.hellobench.measure.probe.gc.GcActivity;
import java.util.Optional;

/**
 * What is known of one load: a round of a run, or the saved output of a tool. A {@link Figure}
 * takes its value from here.
 *
 * @param measurement empty unless hellobench made the load itself
 */
public record Readings(
    Optional<Double> okRps,
    Optional<Double> reportedRps,
    Optional<LoadResult> load,
    Optional<Latency> latency,
    Optional<GcActivity> gc,
    Optional<Measurement> measurement) {
  public static Readings of(Measurement measurement) {
    if (measurement.held().isPresent()) {
      return new Readings(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.of(measurement));
    }
    LoadResult load = measurement.load();
    return new Readings(
        Optional.of(load.okRps()),
        Optional.of(load.reportedRps()),
        Optional.of(load),
        Optional.of(load.latency()),
        measurement.gc(),
        Optional.of(measurement));
  }

  Optional<LoadDetail> detail() {
    return load.flatMap(LoadResult::detail);
  }

  Optional<GcActivity.Logged> gcLog() {
    return gc.flatMap(GcActivity::logged);
  }

  Optional<ServerUse> server() {
    return measurement.flatMap(Measurement::server);
  }

  Optional<Prediction> prediction() {
    return measurement.flatMap(Measurement::prediction);
  }

  Optional<StartUp> startUp() {
    return measurement.flatMap(Measurement::startUp);
  }

  Optional<HeldMemory> held() {
    return measurement.flatMap(Measurement::held);
  }

  Optional<PhasesResult> phases() {
    return measurement.flatMap(Measurement::phasesResult);
  }

  Optional<PhasesResult.Recovery> recovery() {
    return phases().flatMap(PhasesResult::recovery);
  }
}
