package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Measurer.TrialMeasurement;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Measures threads and memory at a fixed rate, in a second process. The first process was warmed up
 * at full speed, and keeps the threads and memory that it needed for that.
 */
public record FootprintRun(
    TrialSetup setup, LoadDriver driver, IdleWait idleWait, TrialFolder trialFolder) {
  /** Whether the trial's server gets a heavier load than the one that its row is about. */
  public static boolean isNeededBy(TrialSetup setup) {
    boolean warmsUpAtFullSpeed =
        setup.server().url().isEmpty() && !setup.timing().warmUpLimit().isZero();
    return setup.slo().isPresent() || (setup.workload().rate().isPresent() && warmsUpAtFullSpeed);
  }

  /**
   * The reading's measurement, with the right threads and memory. It may end the first server.
   *
   * @param secondStarts is told the folder of the second process, if there is one
   */
  Measurement complete(
      TrialMeasurement reading,
      RunningServer first,
      boolean failed,
      Consumer<TrialFolder> secondStarts)
      throws IOException, TrialFailure {
    if (!isNeededBy(setup)) {
      return reading.measurement();
    }
    if (failed || setup.server().url().isPresent()) {
      return reading.measurement().withPeaksOf(Optional.empty());
    }
    first.close(); // The second may need its port.
    int rate = reading.load().rate().orElseThrow();
    TrialFolder own =
        (reading.sweep().isPresent() ? trialFolder.within(SweepRunner.folderOf(rate)) : trialFolder)
            .within(Footprint.FRESH_PROCESS);
    secondStarts.accept(own);
    return reading.measurement().withPeaksOf(measure(rate, reading.measurement(), own));
  }

  private Optional<ServerUse> measure(int rate, Measurement warm, TrialFolder own)
      throws IOException, TrialFailure {
    try (RunningServer server = setup.launcher().start(setup.server(), own)) {
      Load load = setup.load(server.address()).atRate(rate);
      Preparation preparation = new Preparation(setup, server, driver, own);
      double millis = warm.load().latency().p50Millis().orElse(0.0);
      preparation.carryOutAtRate(load, Duration.ofNanos(Math.round(1e6 * millis)));
      Measurement fresh =
          preparation.measurer(idleWait).measure(load, own, /* logsCollections= */ true);
      // A process that refuses requests takes fewer threads and less memory than the rate needs.
      Optional<Message> failure = setup.failureOf(fresh.load());
      if (failure.isPresent()) {
        throw new TrialFailure(
            "in the second process, which measures threads and memory, {0}", failure.get());
      }
      return fresh.server();
    }
  }
}
