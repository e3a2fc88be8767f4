package dev.hellobench.run;

import dev.hellobench.model.Advance;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Pass;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.process.Children;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Carries out the trials of a plan that its folder has no result of, and stores each at once. */
public final class Runner {

  /** Hears how the run advances. */
  public interface Listener {
    void starting(Trial trial, Schedule.Outlook outlook);

    void finished(TrialResult result);

    void finished(Pass pass, Schedule.Outlook outlook) throws IOException;
  }

  private static final long FLOODED_LOG_BYTES = 64 << 20;

  private final Rig rig;
  private final RunFolder folder;
  private final Children children;
  private final Listener listener;
  private final Schedule schedule;
  private final Calm calm;
  private final long startNanos = System.nanoTime();
  private Duration spentEarlier = Duration.ZERO;
  private CompletableFuture<Void> lastServerGone = CompletableFuture.completedFuture(null);

  public Runner(Rig rig, RunFolder folder, Children children, Listener listener) {
    this.rig = rig;
    this.folder = folder;
    this.children = children;
    this.listener = listener;
    this.schedule = new Schedule(rig);
    this.calm = Calm.of(rig);
  }

  /** Returns when the plan is done, or soon after the children are cancelled. */
  public void run() throws IOException {
    try {
      runPasses();
    } finally {
      lastServerGone.join();
    }
  }

  private void runPasses() throws IOException {
    Advance advance = folder.advance();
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
        folder.save(new Advance(spent(), Math.max(passed, advance.passes()), schedule.leftOut()));
      }
      passed++;
      if (!due.isEmpty()) {
        listener.finished(
            pass, outlookFrom(pass.trials().get(pass.trials().size() - 1).number() + 1));
      }
    }
    folder.save(new Advance(spent(), passed, schedule.leftOut()));
  }

  private void runOrSkip(Trial trial) throws IOException {
    Optional<String> obstacle = rig.obstacle(trial);
    if (obstacle.isPresent()) {
      folder.save(TrialResult.skipped(trial, obstacle.get()));
      return;
    }
    folder.discard(trial);
    requireRoom(trial);
    run(trial);
  }

  private void requireRoom(Trial trial) throws IOException {
    if (!folder.hasRoom()) {
      folder.discard(trial);
      throw new DiskFullException(folder.path());
    }
  }

  private void run(Trial trial) throws IOException {
    listener.starting(trial, outlookFrom(trial.number()));
    long trialStartNanos = System.nanoTime();
    Workbench bench = new Workbench(folder.folderFor(trial), children);
    TrialResult result =
        new TrialRunner(rig.setupOf(trial), bench, calm)
            .run((server, loadBegan) -> dismiss(server, trial));
    if (children.isCancelledAfter(result.status())) {
      return; // A trial that was cut off is neither a result nor the server's failure.
    }
    Path log = bench.folder().resolve(RunningServer.LOG);
    if (log.toFile().length() > FLOODED_LOG_BYTES && !folder.hasRoom()) {
      // It would do so again in each sitting, and the later trials would never have their turn.
      result =
          TrialResult.failed(
              trial, "the server's log filled the disk. Have it log less.", Output.tail(log));
      Files.delete(log);
    }
    requireRoom(trial);
    bench.tidy();
    folder.save(result);
    schedule.learn(trial, Durations.since(trialStartNanos));
    listener.finished(result);
  }

  /** The next trial begins while this server exits, unless it may need the same port. */
  private void dismiss(RunningServer server, Trial trial) {
    lastServerGone.join();
    Contender contender = rig.plan().server(trial.server());
    if (contender.port().isEmpty() && contender.own().isEmpty()) {
      lastServerGone = server.dismiss();
    }
  }

  private Schedule.Outlook outlookFrom(int number) {
    return schedule.from(number, spent());
  }

  private Duration spent() {
    return spentEarlier.plus(Durations.since(startNanos));
  }
}
