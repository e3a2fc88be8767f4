package dev.hellobench.run;

import dev.hellobench.measure.AnswersUnderLoad;
import dev.hellobench.measure.FootprintRun;
import dev.hellobench.measure.RateSearch;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.suite.Part;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long a trial is expected to take on a small machine, before any has been timed. */
final class TrialTime {

  private static final Duration WARM_UP_OF_A_WARM_SERVER = Duration.ofMillis(1500);
  private static final int SHARE_OF_WARM_UP_PERCENT = 60;

  private TrialTime() {}

  /** If it {@code starts} its server, the start and the first warm-up are part of it. */
  static Duration guess(RunSetup runSetup, Trial trial, boolean starts) {
    TrialSetup setup = runSetup.setupOf(trial);
    Part part = runSetup.plan().partOf(trial.workload());
    Duration typical = setup.server().model().typicalWarmUp();
    // About a fifth of the typical time is the start, which no limit on the warm-up shortens.
    Duration start = typical.dividedBy(5);
    Duration limit = setup.timing().warmUpLimit();
    Duration preparation =
        starts || part.isColdStart()
            ? Collections.min(
                List.of(
                    typical.multipliedBy(SHARE_OF_WARM_UP_PERCENT).dividedBy(100),
                    start.plus(limit)))
            : Collections.min(List.of(WARM_UP_OF_A_WARM_SERVER, limit));

    Capabilities tool = setup.tool().capabilities();
    Duration check =
        tool.has(Trait.CHECKS_ANSWERS)
            ? Duration.ZERO
            : AnswersUnderLoad.durationFor(setup.plannedLoad()).plus(LoadTools.BUILT_IN.overhead());
    Duration load = loadTime(setup).plus(setup.tool().overhead());
    Duration second =
        FootprintRun.isNeededBy(setup)
            ? Collections.min(List.of(typical.dividedBy(2), start.plus(limit))).plus(load)
            : Duration.ZERO;
    return preparation.plus(load.multipliedBy(loads(part))).plus(second).plus(check);
  }

  /** For a fixed number of slow requests, Little's law gives the time. */
  private static Duration loadTime(TrialSetup setup) {
    Load load = setup.plannedLoad();
    if (load.scenario().hold().isPresent()) {
      return Duration.ofSeconds(load.scenario().hold().get().counts().size());
    }
    Duration wait = load.scenario().expectWait();
    return load.requests()
        .filter(any -> !wait.isZero())
        .map(requests -> wait.multipliedBy(requests).dividedBy(setup.waitingAtOnce()))
        .filter(time -> time.compareTo(load.duration()) < 0)
        .orElse(load.duration());
  }

  private static int loads(Part part) {
    if (part.slo().isEmpty()) {
      return 1;
    }
    return part.rates().isEmpty() ? RateSearch.TYPICAL_STEPS + 1 : part.rates().size();
  }
}
