package dev.hellobench.proofs;

import dev.hellobench.measure.WarmServers;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.LoadResult;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The measurement of one server or tool in one round.
 *
 * @param value in the unit of its {@link Rounds}
 */
record Reading(double value, long ok, long unsuccessful, WarmUp.Outcome warmUp) {
  /** The CPU time per request that the engine has measured, by server. */
  static Map<String, Reading> ofEach(WarmServers servers) {
    Map<String, Reading> readings = new TreeMap<>();
    servers
        .all()
        .forEach(
            each -> readings.put(each.entry().name(), ofCpu(each.measurement(), each.warmUp())));
    return readings;
  }

  static Reading ofCpu(Measurement measurement, WarmUp warmUp) {
    return of(measurement.cpuMicrosPerRequest().orElseThrow(), List.of(measurement.load()), warmUp);
  }

  static Reading of(double value, List<LoadResult> loads, WarmUp warmUp) {
    return new Reading(
        value,
        loads.stream().mapToLong(LoadResult::ok).sum(),
        loads.stream().mapToLong(LoadResult::unsuccessful).sum(),
        warmUp.outcome());
  }
}
