package dev.hellobench.measure;

import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.probe.Processes.ProcessSample;

/**
 * The threads and memory that a server has kept from its earlier loads. A JVM gives neither back,
 * so they would show in the row of a lighter load.
 */
record Leftovers(TrialSetup latestLoad, ProcessSample atStart, ProcessSample now) {
  // The compiler and the collector add a few threads and some memory under any load.
  static final int HARMLESS_THREADS = 8;
  private static final long HARMLESS_BYTES = 32 << 20;

  /** Whether that load needs a fresh process. */
  boolean spoil(TrialSetup next) {
    if (latestLoad.scenario().phases().flatMap(Phases::disturbance).isPresent()) {
      return true; // An overload or a stall has grown every pool.
    }
    if (FootprintRun.isNeededBy(next) || next.scenario().phases().isPresent()) {
      return false; // Its row does not show what earlier loads have left.
    }
    int threads = now.threads() - atStart.threads();
    if (isAsHeavy(next)) {
      return threads > next.workload().connections() + HARMLESS_THREADS;
    }
    return threads > HARMLESS_THREADS
        || now.residentBytes() - atStart.residentBytes() > HARMLESS_BYTES;
  }

  /** The same work, on as many connections or more, needs all that the server has kept. */
  private boolean isAsHeavy(TrialSetup next) {
    Scenario before = latestLoad.scenario();
    Scenario after = next.scenario();
    return before.hasSameWorkAs(after)
        && !FootprintRun.isNeededBy(latestLoad)
        && before.phases().isEmpty()
        && next.workload().connections() >= latestLoad.workload().connections()
        && after.pipeline() >= before.pipeline()
        && (before.keepAlive() || !after.keepAlive());
  }
}
