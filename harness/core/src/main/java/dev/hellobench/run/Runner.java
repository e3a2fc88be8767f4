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
import dev.hellobench.run.store.RunProgress;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.Pass;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Carries out the trials of a plan that its folder has no result of, and stores each at once. */
final class Runner {

  /** Hears how the run advances. */
  interface Listener {
    void starting(Trial trial, Schedule.Outlook outlook);

    /** The machine has slept or was stopped, so the trial begins again. */
    void repeating(Duration pause);

    void finished(TrialResult result);

    void finished(Pass pass, Schedule.Outlook outlook) throws IOException;
  }

  private record Attempt(TrialResult result, Duration took, HostWatch watch) {}

  private static final long FLOODED_LOG_BYTES = 64 << 20;

  private final RunSetup runSetup;
  private final RunFolder folder;
  private final ChildProcesses children;
  private final Listener listener;
  private final Schedule schedule;
  private final IdleWait idleWait;
  private final long startNanos = System.nanoTime();
  private Duration spentEarlier = Duration.ZERO;
  private CompletableFuture<Void> lastServerGone = CompletableFuture.completedFuture(null);

  Runner(RunSetup runSetup, RunFolder folder, ChildProcesses children, Listener listener) {
    this.runSetup = runSetup;
    this.folder = folder;
    this.children = children;
    this.listener = listener;
    this.schedule = new Schedule(runSetup);
    this.idleWait = IdleWait.of(runSetup.launcher(), runSetup.loadHosts());
  }

  /** Returns when the plan is done, or soon after the children are cancelled. */
  void run() throws IOException {
    try {
      runPasses();
    } finally {
      lastServerGone.join();
    }
  }

  private void runPasses() throws IOException {
    RunProgress advance = folder.advance();
    spentEarlier = advance.spent();
    schedule.resumeAfter(folder.read().results(), advance);
    int passed = 0;
    for (Pass pass : schedule.passes()) {
      List<Trial> due = schedule.due(pass, spent());
      for (Trial trial : due) {
        runOrSkip(trial);
        if (children.isCancelled()) {
          return;
        }
        folder.save(
            new RunProgress(spent(), Math.max(passed, advance.passes()), schedule.leftOut()));
      }
      passed++;
      if (!due.isEmpty()) {
        listener.finished(
            pass, outlookFrom(pass.trials().get(pass.trials().size() - 1).number() + 1));
      }
    }
    folder.save(new RunProgress(spent(), passed, schedule.leftOut()));
  }

  private void runOrSkip(Trial trial) throws IOException {
    Optional<Message> obstacle = runSetup.obstacle(trial);
    if (obstacle.isPresent()) {
      folder.save(StoredTexts.scrubbed(TrialResult.skipped(trial, obstacle.get())));
      return;
    }
    listener.starting(trial, outlookFrom(trial.number()));
    run(trial);
  }

  private void requireRoom(Trial trial) throws IOException {
    if (!folder.hasRoom()) {
      folder.discard(trial);
      throw new DiskFullException(folder.path());
    }
  }

  private void run(Trial trial) throws IOException {
    TrialSetup setup = runSetup.setupOf(trial);
    long trialStartNanos = System.nanoTime();
    Optional<Attempt> good =
        HostWatch.repeatAfterPauses(
            setup.hosts(), (watch, number) -> attempt(trial, setup, watch), listener::repeating);
    if (children.isCancelled()) {
      return; // A trial that was cut off is neither a result nor the server's failure.
    }
    // Spoilt attempts do not use up the budget.
    spentEarlier =
        spentEarlier
            .minus(Durations.since(trialStartNanos))
            .plus(good.map(Attempt::took).orElse(Duration.ZERO));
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
        // It would do so again in each sitting, and the later trials would never have their turn.
        result =
            TrialResult.failed(
                trial,
                Message.of("the server's log filled the disk. Have it log less."),
                CommandOutput.tail(log));
        Files.delete(log);
      }
      return result;
    }
  }

  private void store(TrialResult result) throws IOException {
    requireRoom(result.trial());
    TrialResult scrubbed = StoredTexts.scrubbed(result);
    folder.save(scrubbed);
    listener.finished(scrubbed);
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

  private Schedule.Outlook outlookFrom(int number) {
    return schedule.from(number, spent());
  }

  private Duration spent() {
    return spentEarlier.plus(Durations.since(startNanos));
  }
}
