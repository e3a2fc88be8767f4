package dev.hellobench.run;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Pass;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.process.Children;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Carries out a plan, one trial at a time, and stores each result as soon as it is known. */
public final class Runner {

  /** Hears how the run advances. */
  public interface Listener {
    void starting(Trial trial, Schedule.Outlook outlook);

    void finished(TrialResult result);

    void finished(Pass pass, Schedule.Outlook outlook) throws IOException;
  }

  private final Rig rig;
  private final RunFolder folder;
  private final Children children;
  private final Listener listener;
  private final Schedule schedule;
  private final Calm calm;
  private final long startNanos = System.nanoTime();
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
    for (Pass pass : schedule.passes()) {
      if (!schedule.fits(pass, Durations.since(startNanos))) {
        continue;
      }
      for (Trial trial : pass.trials()) {
        Optional<String> obstacle = rig.obstacle(trial);
        if (obstacle.isEmpty()) {
          run(trial);
        } else if (trial.round() == 1) {
          folder.save(TrialResult.skipped(trial, obstacle.get()));
        }
        if (children.isCancelled()) {
          return;
        }
      }
      listener.finished(
          pass, outlookFrom(pass.trials().get(pass.trials().size() - 1).number() + 1));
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
    return schedule.from(number, Durations.since(startNanos));
  }
}
