package dev.hellobench.gate;

import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.load.Builtin;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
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
  public static Map<String, SideMeasurement> run(List<TrialSetup> setups, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Map<String, PairedServer> pairedServers = new LinkedHashMap<>();
    try (LoadDriver generator = LoadDriver.start(setups.get(0), new Builtin(), trialFolder)) {
      for (TrialSetup setup : setups) {
        TrialFolder own = trialFolder.within(setup.server().name());
        PairedServer pairedServer =
            new PairedServer(setup, setup.launcher().start(setup.server(), own), generator, own);
        pairedServers.put(setup.server().name(), pairedServer);
        pairedServer.warmUp();
      }
      List<PairedServer> turns = new ArrayList<>(pairedServers.values());
      for (PairedServer pairedServer : turns) {
        pairedServer.startClock();
      }
      Load load = setups.get(0).plannedLoad();
      Slicing slicing = Slicing.of(load.duration(), load.scenario());
      for (int slice = 0; slice < slicing.count(); slice++) {
        for (PairedServer pairedServer : turns) {
          pairedServer.takeSlice(slicing.length());
        }
        Collections.reverse(turns);
      }
      Map<String, SideMeasurement> stints = new TreeMap<>();
      for (Map.Entry<String, PairedServer> pairedServer : pairedServers.entrySet()) {
        stints.put(pairedServer.getKey(), pairedServer.getValue().finish());
      }
      return stints;
    } finally {
      pairedServers.values().forEach(PairedServer::close);
    }
  }
}
