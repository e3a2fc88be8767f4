package dev.hellobench.run;

import dev.hellobench.measure.AnswersUnderLoad;
import dev.hellobench.measure.FootprintRun;
import dev.hellobench.measure.RateSearch;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan.Pass;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Estimates how long a run takes, and decides which later rounds fit into its budget. */
final class Schedule {
  private static final Duration LOAD_OVERHEAD = Duration.ofSeconds(1);
  private static final Duration SLOW_LOAD_OVERHEAD = Duration.ofSeconds(5);
  private static final int SAFETY_PERCENT = 115;
  private static final int MANY_CONNECTIONS = 1000;

  private record Cell(String server, Workload workload) {}

  /** The trials still to come, and the time that they will take. */
  record Outlook(int trials, Duration time) {}

  private final RunSetup runSetup;
  private final List<Pass> passes;
  private final Map<Cell, Duration> expected = new HashMap<>();
  private final Set<Trial> stored = new HashSet<>();
  private final Set<Integer> leftOut = new TreeSet<>();
  private int firstUndecided = 1;

  Schedule(RunSetup runSetup) {
    this.runSetup = runSetup;
    this.passes = runSetup.plan().passes();
    runSetup.plan().firstRound().stream()
        .filter(trial -> runSetup.obstacle(trial).isEmpty())
        .forEach(trial -> expected.put(cell(trial), guess(trial)));
  }

  List<Pass> passes() {
    return passes;
  }

  /** The next round of this trial will take about as long. */
  void learn(Trial trial, Duration took) {
    expected.put(cell(trial), took);
  }

  /** Takes the results and the progress of a stored run into account. */
  void resumeAfter(List<TrialResult> results, RunProgress progress) {
    results.stream()
        .filter(result -> result.machineFault().isEmpty())
        .forEach(result -> stored.add(result.trial()));
    leftOut.addAll(progress.leftOut());
    Stream<Pass> behind = passes.stream().limit(Math.max(0, progress.passes()));
    firstUndecided = 1 + behind.mapToInt(pass -> pass.trials().size()).sum();
  }

  /** The trials of that pass that are to be run or recorded as skipped, which is done only once. */
  List<Trial> due(Pass pass, Duration elapsed) {
    if (!isTaken(pass, elapsed)) {
      leftOut.add(pass.trials().get(0).number());
      return List.of();
    }
    return pass.trials().stream()
        .filter(trial -> !stored.contains(trial))
        .filter(trial -> trial.round() == 1 || expected.containsKey(cell(trial)))
        .toList();
  }

  List<Integer> leftOut() {
    return List.copyOf(leftOut);
  }

  /** A pass is taken whole or not at all, so that the servers in a table have the same rounds. */
  private boolean isTaken(Pass pass, Duration elapsed) {
    Part part = runSetup.plan().partOf(pass.workload());
    Optional<Duration> budget = part.timing().budget().map(each -> each.multipliedBy(tools(part)));
    if (pass.round() == 1
        || budget.isEmpty()
        || pass.trials().stream().anyMatch(stored::contains)) {
      return true;
    }
    int first = pass.trials().get(0).number();
    if (first < firstUndecided) {
      return !leftOut.contains(first);
    }
    Duration end =
        elapsed.plus(outlook(pass.trials()).time().multipliedBy(SAFETY_PERCENT).dividedBy(100));
    return end.compareTo(budget.get()) <= 0;
  }

  /** The generator gets no budget of its own for the few workloads that it takes over. */
  private long tools(Part part) {
    if (part.name().isPresent()) {
      return 1; // The budget is that of the whole experiment.
    }
    return Math.max(
        1, part.tools().names().stream().filter(runSetup.programs()::containsKey).count());
  }

  Outlook whole() {
    return from(1, Duration.ZERO);
  }

  /** The outlook from the trial with that number on. */
  Outlook from(int number, Duration elapsed) {
    int trials = 0;
    Duration time = Duration.ZERO;
    for (Pass pass : passes) {
      boolean begun = pass.trials().get(0).number() < number;
      if (begun || isTaken(pass, elapsed.plus(time))) {
        Outlook rest =
            outlook(pass.trials().stream().filter(trial -> trial.number() >= number).toList());
        trials += rest.trials();
        time = time.plus(rest.time());
      }
    }
    return new Outlook(trials, time);
  }

  private Outlook outlook(List<Trial> trials) {
    List<Duration> times =
        trials.stream()
            .filter(trial -> !stored.contains(trial))
            .map(trial -> expected.get(cell(trial)))
            .filter(Objects::nonNull)
            .toList();
    return new Outlook(times.size(), times.stream().reduce(Duration.ZERO, Duration::plus));
  }

  private Duration guess(Trial trial) {
    TrialSetup setup = runSetup.setupOf(trial);
    int crowding = trial.workload().connections() < MANY_CONNECTIONS ? 1 : 2;
    Duration typical = setup.server().model().typicalWarmUp().multipliedBy(crowding);
    // About a fifth of the typical time is the start, which no limit on the warm-up shortens.
    Duration limited = setup.timing().warmUpLimit().plus(typical.dividedBy(5));
    Duration overhead =
        setup.tool().capabilities().has(Trait.SLOW_START) ? SLOW_LOAD_OVERHEAD : LOAD_OVERHEAD;
    Duration check =
        setup.tool().capabilities().has(Trait.CHECKS_ANSWERS)
            ? Duration.ZERO
            : AnswersUnderLoad.durationFor(setup.plannedLoad()).plus(LOAD_OVERHEAD);
    Duration load = loadTime(setup).plus(overhead);
    Duration start = Collections.min(List.of(typical, limited));
    Duration second =
        FootprintRun.isNeededBy(setup) ? start.dividedBy(2).plus(load) : Duration.ZERO;
    int loads = loads(runSetup.plan().partOf(trial.workload()));
    return start.plus(load.multipliedBy(loads)).plus(second).plus(check);
  }

  /** For a fixed number of slow requests, Little's law gives the time. */
  private static Duration loadTime(TrialSetup setup) {
    Load load = setup.plannedLoad();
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

  private static Cell cell(Trial trial) {
    return new Cell(trial.server(), trial.workload());
  }
}
