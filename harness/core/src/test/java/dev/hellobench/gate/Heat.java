package dev.hellobench.gate;

import dev.hellobench.load.Builtin;
import dev.hellobench.model.Load;
import dev.hellobench.model.Stint;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Workbench;
import dev.hellobench.run.LoadDriver;
import dev.hellobench.run.TrialSetup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * As a pair of the gate, for any number of servers: all fresh, and loaded in turns by one
 * generator.
 */
public final class Heat {
  private Heat() {}

  /** What each did, by its name. They take their turns in the given order, and then in reverse. */
  public static Map<String, Stint> run(List<TrialSetup> setups, Workbench bench)
      throws IOException, TrialFailure {
    Map<String, Contestant> contestants = new LinkedHashMap<>();
    try (LoadDriver generator = LoadDriver.start(setups.get(0), new Builtin(), bench)) {
      for (TrialSetup setup : setups) {
        Workbench own = bench.within(setup.server().name());
        Contestant contestant =
            new Contestant(setup, setup.launcher().start(setup.server(), own), generator, own);
        contestants.put(setup.server().name(), contestant);
        contestant.warmUp();
      }
      List<Contestant> turns = new ArrayList<>(contestants.values());
      for (Contestant contestant : turns) {
        contestant.startClock();
      }
      Load load = setups.get(0).plannedLoad();
      Slicing slicing = Slicing.of(load.duration(), load.scenario());
      for (int slice = 0; slice < slicing.count(); slice++) {
        for (Contestant contestant : turns) {
          contestant.takeSlice(slicing.length());
        }
        Collections.reverse(turns);
      }
      Map<String, Stint> stints = new TreeMap<>();
      for (Map.Entry<String, Contestant> contestant : contestants.entrySet()) {
        stints.put(contestant.getKey(), contestant.getValue().finish());
      }
      return stints;
    } finally {
      contestants.values().forEach(Contestant::close);
    }
  }
}
