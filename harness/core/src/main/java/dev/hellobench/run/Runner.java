package dev.hellobench.run;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.ServerFolders;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the trials that have no result yet, stage by stage. */
final class Runner {
  // For the harness, the load tool and jstat, and as much again for each service.
  private static final long RESERVED_BYTES = 512 << 20;

  private final RunContext run;
  private final RunSetup runSetup;
  private final RunFolder folder;
  private final Schedule schedule;
  private final long memoryBytes;
  private final long startNanos = System.nanoTime();

  /** The trials that later groups of their round can be compared with. */
  private final Set<Trial> references = new HashSet<>();

  private Duration spentEarlier = Duration.ZERO;

  Runner(RunSetup runSetup, RunFolder folder, ChildProcesses children, ProgressDisplay display) {
    IdleWait idleWait = IdleWait.of(runSetup.launcher(), runSetup.loadHosts());
    this.run = new RunContext(runSetup, folder, children, idleWait, display, this::stored);
    this.runSetup = runSetup;
    this.folder = folder;
    this.schedule = new Schedule(runSetup);
    int services =
        runSetup.plan().parts().stream()
            .mapToInt(part -> part.allServices().size())
            .max()
            .orElse(0);
    this.memoryBytes =
        runSetup.launcher().host().availableMemory() - RESERVED_BYTES * (1 + services);
  }

  /** Returns when the plan is done, or soon after the children are cancelled. */
  void run() throws IOException {
    RunProgress progress = folder.progress();
    List<TrialResult> earlier = folder.read().results();
    spentEarlier = progress.spent();
    schedule.resumeAfter(earlier, progress);
    earlier.forEach(this::noteReference);

    ServerFolders folders = ServerFolders.within(folder.emptyFolderForProcesses());
    try (Lineup lineup = new Lineup(folders, run.idleWait(), runSetup.plan().seed())) {
      for (int index = 0; index < schedule.stages().size(); index++) {
        Duration before = spent();
        RunProgress behind =
            new RunProgress(before, Math.max(index, progress.passes()), schedule.leftOut());
        List<Trial> due = skipWhatCannotRun(schedule.due(index, before));
        if (!due.isEmpty()) {
          run.display().expect(schedule.from(index, before));
          runStage(lineup, schedule.stages().get(index), due, behind);
          if (run.children().isCancelled()) {
            return;
          }
          schedule.learn(due, spent().minus(before));
        }
      }
    }
    folder.save(new RunProgress(spent(), schedule.stages().size(), schedule.leftOut()));
  }

  /** Stores the skipped trials, and returns the others. */
  private List<Trial> skipWhatCannotRun(List<Trial> trials) throws IOException {
    List<Trial> possible = new ArrayList<>();
    for (Trial trial : trials) {
      Optional<Message> obstacle = runSetup.obstacle(trial);
      if (obstacle.isPresent()) {
        folder.save(StoredTexts.scrubbed(TrialResult.skipped(trial, obstacle.get())));
      } else {
        possible.add(trial);
      }
    }
    return possible;
  }

  private void runStage(Lineup lineup, Stage stage, List<Trial> due, RunProgress behind)
      throws IOException {
    Set<Trial> open = new HashSet<>(due);
    for (Groups.Group group : groupsOf(stage, due)) {
      lineup.stop(server -> !group.reference().equals(Optional.of(server)));
      for (Pass pass : stage.passes()) {
        List<Trial> trials =
            pass.trials().stream()
                .filter(trial -> open.contains(trial) && group.servers().contains(trial.server()))
                .toList();
        if (trials.isEmpty()) {
          continue;
        }
        Duration lost = new PassRunner(run, lineup, trials, referenceOf(pass, group)).run();
        if (run.children().isCancelled()) {
          return;
        }
        // Attempts that were repeated after a pause do not count towards the budget.
        spentEarlier = spentEarlier.minus(lost);
        folder.save(new RunProgress(spent(), behind.passes(), behind.leftOut()));
        trials.forEach(open::remove);
        if (isColdStart(stage)) {
          lineup.stop(any -> true);
        }
        if (pass.trials().stream().noneMatch(open::contains)) {
          run.display().finished(pass);
        }
      }
    }
    lineup.stop(any -> true);
  }

  private List<Groups.Group> groupsOf(Stage stage, List<Trial> due) {
    List<Groups.Member> pending = members(due.stream());
    if (isColdStart(stage)) {
      return pending.stream()
          .map(each -> new Groups.Group(List.of(each.server().name()), Optional.<String>empty()))
          .toList();
    }
    List<Groups.Member> measured =
        new ArrayList<>(members(stage.trials().filter(references::contains)));
    measured.removeAll(pending);
    long ofTool =
        due.stream()
            .map(runSetup::setupOf)
            .filter(setup -> setup.loadHosts().contains(setup.launcher().host()))
            .mapToLong(setup -> setup.tool().memoryBytes())
            .max()
            .orElse(0);
    return new Groups(memoryBytes - ofTool).of(pending, measured);
  }

  private List<Groups.Member> members(Stream<Trial> trials) {
    return trials
        .map(runSetup::setupOf)
        .map(setup -> new Groups.Member(runSetup.withItsPort(setup.server()), setup.memoryBytes()))
        .distinct()
        .toList();
  }

  /** A server of the group that has its result already, as after a kill, can serve as well. */
  private Optional<Trial> referenceOf(Pass pass, Groups.Group group) {
    return pass.trials().stream()
        .filter(references::contains)
        .filter(
            trial ->
                group.reference().equals(Optional.of(trial.server()))
                    || group.servers().contains(trial.server()))
        // A search for the highest rate takes long, and its steps cannot be scaled.
        .filter(trial -> runSetup.plan().partOf(trial.workload()).slo().isEmpty())
        .findFirst();
  }

  private boolean isColdStart(Stage stage) {
    return runSetup.plan().partOf(stage.firstWorkload()).isColdStart();
  }

  private void stored(TrialResult result) {
    noteReference(result);
    run.display().finished(result);
  }

  private void noteReference(TrialResult result) {
    if (result.status() == Status.OK && result.reference().isEmpty()) {
      references.add(result.trial());
    }
  }

  private Duration spent() {
    return spentEarlier.plus(Durations.since(startNanos));
  }

  /** The disk is full. The current trial is not stored, because that may have made it fail. */
  static final class DiskFullException extends IOException {
    private static final long serialVersionUID = 1L;

    DiskFullException(Path folder) {
      super(folder + ": the disk is full");
    }
  }
}
