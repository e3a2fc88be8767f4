package dev.hellobench.run;

import dev.hellobench.model.Profile;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.probe.FlightRecorder;
import dev.hellobench.process.Children;
import dev.hellobench.process.HostWatch;
import dev.hellobench.process.WorkFolder;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.store.Profiles;
import dev.hellobench.store.RunFolder;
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
public record Profiler(Rig rig, RunFolder folder, Children children) {
  /** For each server in a JVM, the first of its trials that is not skipped. */
  public static List<Trial> trialsOf(Rig rig) {
    Map<String, Trial> first = new LinkedHashMap<>();
    rig.plan().firstRound().stream()
        .filter(trial -> rig.obstacle(trial).isEmpty())
        .filter(trial -> rig.plan().server(trial.server()).runsOnOurJvm())
        .forEach(trial -> first.putIfAbsent(trial.server(), trial));
    return List.copyOf(first.values());
  }

  /** Those of {@link #trialsOf} that the folder has no profile of. */
  public List<Trial> missing() throws IOException {
    List<Trial> done = new Profiles(folder).read().stream().map(Profile::trial).toList();
    return trialsOf(rig).stream().filter(trial -> !done.contains(trial)).toList();
  }

  /** Stores the profile, and returns it. Empty if the children were cancelled meanwhile. */
  public Optional<Profile> record(Trial trial) throws IOException {
    Profiles profiles = new Profiles(folder);
    profiles.discard(trial);
    TrialSetup setup = rig.setupOf(trial).withJvmFlags(FlightRecorder.JVM_FLAGS);
    Map<String, Long> stacks = new HashMap<>();
    TrialResult result;
    try (WorkFolder work = new WorkFolder(profiles.folderFor(trial), children)) {
      FlightRecorder recorder = new FlightRecorder(setup.launcher().jdk(), work.bench());
      // A pause changes no share of the samples, so the watch is not asked.
      result =
          new TrialRunner(setup, work.bench(), Calm.of(rig), HostWatch.ofThisMachine())
              .run(
                  (server, began, ended) ->
                      stacks.putAll(recorder.stacksBetween(began, ended, server.handle().pid())));
    }
    if (children.isCancelledAfter(result.status())) {
      return Optional.empty();
    }
    Profile profile = new Profile(trial, result.reason().map(Scrubber::text), stacks);
    profiles.save(profile);
    return Optional.of(profile);
  }
}
