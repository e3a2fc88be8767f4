package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.Entry;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.ServerFolders;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.TrialReview;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.probe.profile.FlightRecorder;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.run.store.Profile;
import dev.hellobench.run.store.RunFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Repeats each server's first trial under the Flight Recorder, whose cost must stay out of the
 * figures.
 */
record Profiler(RunSetup runSetup, RunFolder folder, ChildProcesses children) {

  /** Profiles the first trial that is not skipped of each server in a JVM, unless that is done. */
  void run() throws IOException {
    List<Trial> done = folder.profiles().stream().map(Profile::trial).toList();
    Set<String> servers = new HashSet<>();
    for (Trial trial : runSetup.plan().firstRound()) {
      boolean possible =
          runSetup.obstacle(trial).isEmpty()
              && runSetup.plan().server(trial.server()).runsOnOurJvm();
      if (possible
          && servers.add(trial.server())
          && !done.contains(trial)
          && !children.isCancelled()) {
        Terminal.tell(tr("Profiling {0}", ProgressDisplay.describe(trial)));
        record(trial);
      }
    }
  }

  /** Stores the profile, unless the children were cancelled meanwhile. */
  private void record(Trial trial) throws IOException {
    FlightRecorder recorder = new FlightRecorder(/* withAllocations= */ false);
    TrialSetup setup = runSetup.setupOf(trial).withJvmFlags(recorder.jvmFlags());
    Map<String, Long> stacks = new HashMap<>();
    List<TrialResult> results = new ArrayList<>();
    IdleWait idleWait = IdleWait.of(runSetup.launcher(), runSetup.loadHosts());
    // A pause does not change a profile, so the trial is not repeated after one.
    try (WorkFolder work = new WorkFolder(folder.emptyProfileFolder(trial), children);
        Lineup lineup = new Lineup(ServerFolders.ofTheirTrials(), idleWait, 0)) {

      lineup.measure(
          List.of(Entry.of(setup, work.trialFolder())),
          participant -> {
            participant.attempt(
                it ->
                    stacks.putAll(
                        recorder
                            .since(
                                it.loadBegan(),
                                setup.launcher().jdk(),
                                it.server().handle().pid(),
                                work.trialFolder())
                            .running()));
            return results.add(TrialReview.of(trial, participant, idleWait));
          });
    }
    TrialResult result = results.get(0);
    if (!children.isCancelledAfter(result.status() == Status.FAILED)) {
      Profile profile = new Profile(trial, StoredTexts.scrubbed(result).reason(), stacks);
      folder.save(profile);
      profile.failure().ifPresent(reason -> Terminal.tell(tr("This trial failed: {0}", reason)));
    }
  }
}
