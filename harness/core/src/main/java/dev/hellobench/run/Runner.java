package dev.hellobench.run;

import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.TrialRunner;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs the trials that have no result yet, and stores each result at once. */
final class Runner {

  private record Attempt(TrialResult result, Duration took, HostWatch watch) {}

  private static final long FLOODED_LOG_BYTES = 64 << 20;

  private final RunSetup runSetup;
  private final RunFolder folder;
  private final ChildProcesses children;
  private final ProgressDisplay display;
  private final Schedule schedule;
  private final IdleWait idleWait;
  private final long startNanos = System.nanoTime();
  private Duration spentEarlier = Duration.ZERO;
  private CompletableFuture<Void> lastServerGone = CompletableFuture.completedFuture(null);

  Runner(RunSetup runSetup, RunFolder folder, ChildProcesses children, ProgressDisplay display) {
    this.runSetup = runSetup;
    this.folder = folder;
    this.children = children;
    this.display = display;
    this.schedule = new Schedule(runSetup);
    this.idleWait = IdleWait.of(runSetup.launcher(), runSetup.loadHosts());
  }

  /** Returns when the plan is done, or soon after the children are cancelled. */
  void run() throws IOException {
    RunProgress progress = folder.progress();
    spentEarlier = progress.spent();
    schedule.resumeAfter(folder.read().results(), progress);
    int passed = 0;
    try {
      for (Pass pass : schedule.passes()) {
        List<Trial> due = schedule.due(pass, spent());
        for (Trial trial : due) {
          runOrSkip(trial);
          if (children.isCancelled()) {
            return;
          }
          folder.save(
              new RunProgress(spent(), Math.max(passed, progress.passes()), schedule.leftOut()));
        }
        passed++;
        if (!due.isEmpty()) {
          int last = pass.trials().get(pass.trials().size() - 1).number();
          display.finished(pass, schedule.from(last + 1, spent()));
        }
      }
      folder.save(new RunProgress(spent(), passed, schedule.leftOut()));
    } finally {
      lastServerGone.join();
    }
  }

  private void requireRoom(Trial trial) throws IOException {
    if (!folder.hasRoom()) {
      folder.discard(trial);
      throw new DiskFullException(folder.path());
    }
  }

  private void runOrSkip(Trial trial) throws IOException {
    Optional<Message> obstacle = runSetup.obstacle(trial);
    if (obstacle.isPresent()) {
      folder.save(StoredTexts.scrubbed(TrialResult.skipped(trial, obstacle.get())));
      return;
    }
    display.starting(trial, schedule.from(trial.number(), spent()));
    TrialSetup setup = runSetup.setupOf(trial);
    long trialStartNanos = System.nanoTime();
    Optional<Attempt> good =
        HostWatch.repeatAfterPauses(
            setup.hosts(), (watch, number) -> attempt(trial, setup, watch), display::repeating);
    if (children.isCancelled()) {
      return; // A trial that was cut off is neither a result nor the server's failure.
    }
    // Attempts that were repeated after a pause do not count towards the budget.
    Duration counted = good.map(Attempt::took).orElse(Duration.ZERO);
    spentEarlier = spentEarlier.minus(Durations.since(trialStartNanos)).plus(counted);
    if (good.isEmpty()) {
      store(
          TrialResult.failed(trial, HostWatch.reason(), List.of())
              .causedBy(TrialResult.MachineFault.PAUSED));
      return;
    }
    schedule.learn(trial, good.get().took());
    TrialResult result = good.get().result();
    boolean lost = result.status() == Status.FAILED && good.get().watch().lostAHost();
    store(lost ? result.causedBy(TrialResult.MachineFault.HOST_LOST) : result);
  }

  private Attempt attempt(Trial trial, TrialSetup setup, HostWatch watch) throws IOException {
    long attemptStartNanos = System.nanoTime();
    TrialResult result = measure(trial, setup, watch);
    if (children.isCancelledAfter(result.status() == Status.FAILED)) {
      watch.cutOff();
    }
    return new Attempt(result, Durations.since(attemptStartNanos), watch);
  }

  private TrialResult measure(Trial trial, TrialSetup setup, HostWatch watch) throws IOException {
    folder.discard(trial);
    requireRoom(trial);
    try (WorkFolder work = new WorkFolder(folder.folderFor(trial), children)) {
      TrialResult result =
          new TrialRunner(trial, setup, work.trialFolder(), idleWait, watch)
              .run((server, began, ended) -> dismiss(server, trial));
      Path log = work.trialFolder().folder().resolve(RunningServer.LOG);
      if (log.toFile().length() > FLOODED_LOG_BYTES && !(folder.hasRoom() && work.fits(log))) {
        // Without a stored failure, each resume would fill the disk here and never get further.
        Message reason = Message.of("the server's log filled the disk. Make the server log less.");
        result = TrialResult.failed(trial, reason, CommandOutput.tail(log));
        Files.delete(log);
      }
      return result;
    }
  }

  private void store(TrialResult result) throws IOException {
    requireRoom(result.trial());
    TrialResult scrubbed = StoredTexts.scrubbed(result);
    folder.save(scrubbed);
    display.finished(scrubbed);
  }

  /**
   * The next trial begins while this server exits, unless it may need the same port. A log that may
   * hold secrets has to be whole before it is scrubbed.
   */
  private void dismiss(RunningServer server, Trial trial) {
    lastServerGone.join();
    ServerSpec spec = runSetup.plan().server(trial.server());
    if (spec.port().isEmpty() && spec.own().isEmpty() && !Secrets.any()) {
      lastServerGone = server.closeInBackground();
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
