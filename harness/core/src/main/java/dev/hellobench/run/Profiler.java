package dev.hellobench.run;

import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.TrialRunner;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.probe.FlightRecorder;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.run.store.Profile;
import dev.hellobench.run.store.Profiles;
import dev.hellobench.run.store.RunFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Repeats each server's first trial under the Flight Recorder, whose cost must stay out of the
 * figures.
 */
record Profiler(RunSetup runSetup, RunFolder folder, ChildProcesses children) {
  /** For each server in a JVM, the first of its trials that is not skipped. */
  static List<Trial> trialsOf(RunSetup runSetup) {
    Map<String, Trial> first = new LinkedHashMap<>();
    runSetup.plan().firstRound().stream()
        .filter(trial -> runSetup.obstacle(trial).isEmpty())
        .filter(trial -> runSetup.plan().server(trial.server()).runsOnOurJvm())
        .forEach(trial -> first.putIfAbsent(trial.server(), trial));
    return List.copyOf(first.values());
  }

  /** Those of {@link #trialsOf} that the folder has no profile of. */
  List<Trial> missing() throws IOException {
    List<Trial> done = new Profiles(folder).read().stream().map(Profile::trial).toList();
    return trialsOf(runSetup).stream().filter(trial -> !done.contains(trial)).toList();
  }

  /** Stores the profile, and returns it. Empty if the children were cancelled meanwhile. */
  Optional<Profile> record(Trial trial) throws IOException {
    Profiles profiles = new Profiles(folder);
    profiles.discard(trial);
    TrialSetup setup = runSetup.setupOf(trial).withJvmFlags(FlightRecorder.JVM_FLAGS);
    Map<String, Long> stacks = new HashMap<>();
    TrialResult result;
    try (WorkFolder work = new WorkFolder(profiles.folderFor(trial), children)) {
      FlightRecorder recorder = new FlightRecorder(setup.launcher().jdk(), work.trialFolder());
      // A pause does not change a profile, so the trial is not repeated after one.
      result =
          new TrialRunner(
                  trial,
                  setup,
                  work.trialFolder(),
                  IdleWait.of(runSetup.launcher(), runSetup.loadHosts()),
                  HostWatch.ofThisMachine())
              .run(
                  (server, began, ended) ->
                      stacks.putAll(recorder.stacksBetween(began, ended, server.handle().pid())));
    }
    if (children.isCancelledAfter(result.status() == Status.FAILED)) {
      return Optional.empty();
    }
    Profile profile = new Profile(trial, StoredTexts.scrubbed(result).reason(), stacks);
    profiles.save(profile);
    return Optional.of(profile);
  }
}
