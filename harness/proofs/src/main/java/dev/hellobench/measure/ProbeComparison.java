package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Loads one server in turns, with all of a trial's probes (watched) and with none. It is in this
 * package to use the trial's own classes, which are not public.
 */
public record ProbeComparison(WarmUp warmUp, List<LoadResult> watched, List<LoadResult> unwatched) {
  /** Each block is watched, unwatched, unwatched, watched; or the other way round. */
  public static ProbeComparison run(
      TrialSetup setup, int blocks, boolean watchFirst, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    try (LoadDriver driver = setup.startDriver(setup.tool(), trialFolder);
        RunningServer server = setup.launcher().start(setup.server(), trialFolder)) {
      Preparation preparation = new Preparation(setup, server, driver, trialFolder);
      ProbeComparison loads =
          new ProbeComparison(preparation.carryOut(), new ArrayList<>(), new ArrayList<>());
      IdleWait idleWait = new IdleWait(setup.machineProbe(() -> Duration.ZERO), Optional.empty());
      Measurer measurer = preparation.measurer(idleWait);
      Load load = setup.load(server.address());
      for (int turn = 0; turn < 4 * blocks; turn++) {
        TrialFolder own = trialFolder.within("turn-" + turn);
        if (watchFirst == (turn % 4 == 0 || turn % 4 == 3)) {
          loads.watched().add(measurer.measure(load, own).load());
        } else {
          idleWait.await(load, true, setup.timing().warmUpLimit()); // A watched turn waits too.
          driver.run("Load it unwatched", load, own, "load");
          loads.unwatched().add(driver.read(own, "load"));
        }
      }
      return loads;
    }
  }
}
