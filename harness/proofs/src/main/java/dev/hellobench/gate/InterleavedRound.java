package dev.hellobench.gate;

import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.tools.Builtin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Measures any number of fresh servers as the gate measures a pair: one generator loads them in
 * turns. It is in this package to use the gate's own classes, which are not public.
 */
public final class InterleavedRound {
  private InterleavedRound() {}

  /** The measurement of each server, by name. The order of the turns reverses after each slice. */
  public static Map<String, SideMeasurement> run(List<TrialSetup> setups, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Map<String, PairedServer> servers = new LinkedHashMap<>();
    try (LoadDriver generator = setups.get(0).startDriver(new Builtin(), trialFolder)) {
      for (TrialSetup setup : setups) {
        TrialFolder own = trialFolder.within(setup.server().name());
        PairedServer server =
            new PairedServer(setup, setup.launcher().start(setup.server(), own), generator, own);
        servers.put(setup.server().name(), server);
        server.warmUp();
      }
      List<PairedServer> turns = new ArrayList<>(servers.values());
      for (PairedServer server : turns) {
        server.startClock();
      }
      Load load = setups.get(0).plannedLoad();
      Slicing slicing = Slicing.of(load.duration(), load.scenario());
      for (int slice = 0; slice < slicing.count(); slice++) {
        for (PairedServer server : turns) {
          server.takeSlice(slicing.length());
        }
        Collections.reverse(turns);
      }
      Map<String, SideMeasurement> measurements = new TreeMap<>();
      for (Map.Entry<String, PairedServer> server : servers.entrySet()) {
        measurements.put(server.getKey(), server.getValue().finish());
      }
      return measurements;
    } finally {
      servers.values().forEach(PairedServer::close);
    }
  }
}
