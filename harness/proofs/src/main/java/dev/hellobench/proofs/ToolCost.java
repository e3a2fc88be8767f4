package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.WarmServers;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The CPU time per request of the built-in generator and of wrk, as they load one server in turns.
 */
final class ToolCost {
  private static final int BLOCKS = 2;

  private final Map<String, List<LoadResult>> loads = new TreeMap<>();
  private final Map<String, Double> busyCores = new HashMap<>();

  private ToolCost() {}

  static Map<String, Reading> of(TrialSetup setup, boolean wrkFirst, TrialFolder trialFolder)
      throws Exception {
    return WarmServers.with(
        List.of(setup), trialFolder, 0, servers -> new ToolCost().measure(servers, wrkFirst));
  }

  private Map<String, Reading> measure(WarmServers servers, boolean wrkFirst) throws Exception {
    Participant server = servers.all().get(0);
    for (int turn = 0; turn < 4 * BLOCKS; turn++) {
      if (wrkFirst == (turn % 4 == 0 || turn % 4 == 3)) {
        loadWithWrk(server, servers.nextFolder());
      } else {
        LoadResult load = servers.unwatched(server);
        add(Workload.BUILT_IN_TOOL, load, load.detail().orElseThrow().busyCores());
      }
    }
    Map<String, Reading> readings = new TreeMap<>();
    loads.forEach(
        (tool, own) -> {
          double micros =
              1e6
                  * requireNonNull(busyCores.get(tool))
                  / own.stream().mapToDouble(LoadResult::okRps).sum();
          readings.put(tool, Reading.of(micros, own, server.warmUp()));
        });
    return readings;
  }

  private void loadWithWrk(Participant server, TrialFolder folder) throws Exception {
    TrialSetup setup = server.setup();
    try (LoadDriver wrk = setup.startDriver(LoadTools.named("wrk"), folder)) {
      CpuUse use =
          wrk.run("Load", setup.load(server.server().address()), folder, "load").orElseThrow();
      add("wrk", wrk.read(folder, "load"), use.busyCores());
    }
  }

  private void add(String tool, LoadResult load, double cores) {
    loads.computeIfAbsent(tool, name -> new ArrayList<>()).add(load);
    busyCores.merge(tool, cores, Double::sum);
  }
}
