package dev.hellobench.gate;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Entry;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.ServerFolders;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the two JVMs of a pair are started and loaded with. */
public record PairSetup(Sides<TrialSetup> trials, Sides<ServerJar> jars) {
  public PairSetup withJvmFlags(List<String> more) {
    return new PairSetup(trials.map(trial -> trial.withJvmFlags(more)), jars);
  }

  /** Starts those sides in that order, warms them up, loads them in turns and stops them. */
  public void measure(
      List<Side> sides, TrialFolder folder, IdleWait idleWait, Lineup.Listener listener)
      throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Side side : sides) {
      entries.add(entry(side, folder));
    }
    // Two servers take their turns in a fixed order, so the seed does not matter.
    try (Lineup lineup = new Lineup(ServerFolders.ofTheirTrials(), idleWait, /* seed= */ 0)) {
      lineup.measure(entries, listener);
    }
  }

  public static Side sideOf(Participant participant) {
    return participant.entry().name().equals(Side.BASELINE.label())
        ? Side.BASELINE
        : Side.CANDIDATE;
  }

  private Entry entry(Side side, TrialFolder ofPair) throws IOException {
    TrialSetup trial = trials.of(side);
    return new Entry(
        side.label(),
        trial,
        ofPair.within(side.label()),
        (server, folder) -> jars.of(side).start(trial.launcher(), server, trial.page(), folder));
  }
}
