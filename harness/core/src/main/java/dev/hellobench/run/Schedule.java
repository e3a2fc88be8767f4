package dev.hellobench.run;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.suite.Part;
import java.time.Duration;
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
  private static final int SAFETY_PERCENT = 105;

  private record Cell(String server, Workload workload) {}

  /** The trials still to come, and the time that they will take. */
  record Outlook(int trials, Duration time) {}

  private final RunSetup runSetup;
  private final List<Stage> stages;
  private final Map<Cell, Duration> expected = new HashMap<>();
  private final Set<Trial> stored = new HashSet<>();
  private final Set<Integer> leftOut = new TreeSet<>();
  private int decided;

  Schedule(RunSetup runSetup) {
    this.runSetup = runSetup;
    this.stages = Stage.allOf(runSetup.plan());
    for (Stage stage : stages.stream().filter(each -> each.round() == 1).toList()) {
      Set<String> started = new HashSet<>();
      for (Trial trial :
          stage.trials().filter(each -> runSetup.obstacle(each).isEmpty()).toList()) {
        expected.put(
            cell(trial),
            TrialTime.guess(runSetup, trial, /* starts= */ started.add(trial.server())));
      }
    }
  }

  List<Stage> stages() {
    return stages;
  }

  /** These trials together took that long, and their next round will take about as long. */
  void learn(List<Trial> trials, Duration took) {
    long guessedMillis = Math.max(1, outlook(trials.stream()).time().toMillis());
    trials.forEach(
        trial ->
            expected.computeIfPresent(
                cell(trial),
                (any, guess) -> took.multipliedBy(guess.toMillis()).dividedBy(guessedMillis)));
  }

  /** Takes the results and the progress of a stored run into account. */
  void resumeAfter(List<TrialResult> results, RunProgress progress) {
    results.stream()
        .filter(result -> result.machineFault().isEmpty())
        .forEach(result -> stored.add(result.trial()));
    leftOut.addAll(progress.leftOut());
    decided = progress.passes();
  }

  /**
   * The trials of that stage that are to be run or recorded as skipped, which is done only once.
   */
  List<Trial> due(int index, Duration elapsed) {
    Stage stage = stages.get(index);
    if (!isTaken(index, elapsed)) {
      leftOut.add(stage.number());
      return List.of();
    }
    return stage
        .trials()
        .filter(trial -> !stored.contains(trial))
        .filter(trial -> trial.round() == 1 || expected.containsKey(cell(trial)))
        .toList();
  }

  List<Integer> leftOut() {
    return List.copyOf(leftOut);
  }

  /** A stage is taken whole or not at all, so that the servers in a table have the same rounds. */
  private boolean isTaken(int index, Duration elapsed) {
    Stage stage = stages.get(index);
    Part part = runSetup.plan().partOf(stage.firstWorkload());
    Optional<Duration> budget = part.timing().budget().map(each -> each.multipliedBy(tools(part)));
    if (stage.round() == 1 || budget.isEmpty() || stage.trials().anyMatch(stored::contains)) {
      return true;
    }
    if (index < decided) {
      return !leftOut.contains(stage.number());
    }
    Duration time = outlook(stage.trials()).time().multipliedBy(SAFETY_PERCENT).dividedBy(100);
    return elapsed.plus(time).compareTo(budget.get()) <= 0;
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
    return from(0, Duration.ZERO);
  }

  /** The outlook from the stage with that index on. */
  Outlook from(int first, Duration elapsed) {
    int trials = 0;
    Duration time = Duration.ZERO;
    for (int index = first; index < stages.size(); index++) {
      if (isTaken(index, elapsed.plus(time))) {
        Outlook own = outlook(stages.get(index).trials());
        trials += own.trials();
        time = time.plus(own.time());
      }
    }
    return new Outlook(trials, time);
  }

  private Outlook outlook(Stream<Trial> trials) {
    List<Duration> times =
        trials
            .filter(trial -> !stored.contains(trial))
            .map(trial -> expected.get(cell(trial)))
            .filter(Objects::nonNull)
            .toList();
    return new Outlook(times.size(), times.stream().reduce(Duration.ZERO, Duration::plus));
  }

  private static Cell cell(Trial trial) {
    return new Cell(trial.server(), trial.workload());
  }
}
