package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadResult;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;

/**
 * Servers that the engine has started, warmed up and measured once, for a proof that loads them
 * again in its own ways. It is in this package to use the engine's classes, which are not public.
 */
public final class WarmServers {
  private final List<Participant> participants = new ArrayList<>();
  private final TrialFolder folder;
  private final Turns turns;
  private int loads;

  /** What a proof does while the servers are up. */
  public interface Work<T> {
    T doWith(WarmServers servers) throws Exception;
  }

  private WarmServers(TrialFolder folder, Turns turns) {
    this.folder = folder;
    this.turns = turns;
  }

  /** The {@code seed} decides the order of the turns. */
  public static <T> T with(List<TrialSetup> setups, TrialFolder folder, long seed, Work<T> work)
      throws Exception {
    IdleWait idleWait = IdleWait.of(setups.get(0).launcher(), setups.get(0).loadHosts());
    WarmServers servers = new WarmServers(folder, new Turns(idleWait, new Random(seed)));
    List<Entry> entries = new ArrayList<>();
    for (TrialSetup setup : setups) {
      entries.add(Entry.of(setup, folder.within(setup.server().name())));
    }
    FutureTask<T> task = new FutureTask<>(() -> work.doWith(servers.checked()));
    try (Lineup lineup = new Lineup(ServerFolders.ofTheirTrials(), idleWait, seed)) {
      lineup.measure(
          entries,
          participant -> {
            servers.participants.add(participant);
            if (servers.participants.size() == entries.size()) {
              task.run();
            }
            return true;
          });
    }
    return task.get();
  }

  private WarmServers checked() throws TrialFailure {
    for (Participant participant : participants) {
      participant.requireOk();
    }
    return this;
  }

  /** Each has the engine's own measurement. */
  public List<Participant> all() {
    return List.copyOf(participants);
  }

  /** How many turns the engine gives each server. */
  public int usualTurns() {
    return TurnPlan.count(participants);
  }

  /** Measures each for that long in all, in so many turns, with all probes. By name. */
  public Map<String, Measurement> inTurns(Duration each, int count)
      throws IOException, TrialFailure {
    List<Measurer> measurers = new ArrayList<>();
    for (Participant participant : participants) {
      measurers.add(
          new Measurer(
              participant, participant.load().lasting(each), nextFolder(), participants.size()));
    }
    Collections.shuffle(measurers, turns.random()); // For a single turn, this is the order.
    turns.measure(measurers, count, IdleCheck.idleCores(participants, count));
    Map<String, Measurement> measurements = new TreeMap<>();
    for (Measurer measurer : measurers) {
      measurements.put(measurer.participant().entry().name(), measurer.measurement());
    }
    return measurements;
  }

  /** Measures one server without a break, with all probes. */
  public Measurement unbroken(Participant participant, Duration time)
      throws IOException, TrialFailure {
    return turns.measureAlone(
        new Measurer(participant, participant.load().lasting(time), nextFolder(), 1));
  }

  /** Loads one server with the warm generator, and with no probe. */
  public LoadResult unwatched(Participant participant) throws IOException, TrialFailure {
    TrialFolder own = nextFolder();
    participant.generator().run("Load it unwatched", participant.load(), own, "load");
    return participant.generator().read(own, "load");
  }

  /** A folder for the output of one more load. */
  public TrialFolder nextFolder() throws IOException {
    return folder.within("load-" + ++loads);
  }
}
