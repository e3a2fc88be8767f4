package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Preparation;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.RunningServer;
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

  private ToolCost() {}

  static Map<String, Reading> of(TrialSetup setup, boolean wrkFirst, TrialFolder trialFolder)
      throws Exception {
    try (LoadDriver builtin = setup.startDriver(setup.tool(), trialFolder);
        LoadDriver wrk = setup.startDriver(LoadTools.named("wrk"), trialFolder);
        RunningServer server = setup.launcher().start(setup.server(), trialFolder)) {
      WarmUp warmUp = new Preparation(setup, server, builtin, trialFolder).carryOut();
      Map<String, List<LoadResult>> loads = new TreeMap<>();
      Map<String, Double> busyCores = new HashMap<>();
      for (int turn = 0; turn < 4 * BLOCKS; turn++) {
        LoadDriver driver = wrkFirst == (turn % 4 == 0 || turn % 4 == 3) ? wrk : builtin;
        TrialFolder own = trialFolder.within("turn-" + turn);
        CpuUse use = driver.run("Load", setup.load(server.address()), own, "load").orElseThrow();
        LoadResult load = driver.read(own, "load");
        loads.computeIfAbsent(driver.tool().name(), name -> new ArrayList<>()).add(load);
        busyCores.merge(
            driver.tool().name(),
            load.detail().map(LoadDetail::busyCores).orElse(use.busyCores()),
            Double::sum);
      }
      Map<String, Reading> readings = new TreeMap<>();
      loads.forEach(
          (tool, own) -> {
            double micros =
                1e6
                    * requireNonNull(busyCores.get(tool))
                    / own.stream().mapToDouble(LoadResult::okRps).sum();
            readings.put(tool, Reading.of(micros, own, warmUp));
          });
      return readings;
    }
  }
}
