package dev.hellobench.run;

import dev.hellobench.model.Load;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.WarmUp;
import dev.hellobench.probe.MachineProbe;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Loads one server in turns with all of a trial's probes, and with none. */
public record WatchedLoads(WarmUp warmUp, List<LoadResult> watched, List<LoadResult> unwatched) {
  /** Each block is watched, unwatched, unwatched, watched; or the other way round. */
  public static WatchedLoads run(TrialSetup setup, int blocks, boolean watchFirst, Workbench bench)
      throws IOException, TrialFailure {
    try (LoadDriver driver = LoadDriver.start(setup, setup.tool(), bench);
        RunningServer server = setup.launcher().start(setup.server(), bench)) {
      Preparation preparation = new Preparation(setup, server, driver, bench);
      WatchedLoads loads =
          new WatchedLoads(preparation.carryOut(), new ArrayList<>(), new ArrayList<>());
      Calm calm = new Calm(() -> new MachineProbe(setup.launcher().pinning()), Optional.empty());
      Measurer measurer = preparation.measurer(calm);
      Load load = setup.load(server.address());
      for (int turn = 0; turn < 4 * blocks; turn++) {
        Workbench own = bench.within("turn-" + turn);
        if (watchFirst == (turn % 4 == 0 || turn % 4 == 3)) {
          loads.watched().add(measurer.measure(load, own).load());
        } else {
          calm.await(load, true, setup.part().timing().warmUpLimit()); // As the other side does.
          driver.run("Load it unwatched", load, own, "load");
          loads.unwatched().add(driver.read(own, "load"));
        }
      }
      return loads;
    }
  }
}
