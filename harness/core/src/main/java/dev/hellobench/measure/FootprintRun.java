package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Measures threads and memory at a fixed rate, in a second process. The first process was warmed up
 * at full speed, and keeps the threads and memory that it needed for that.
 */
public record FootprintRun(Participant first, IdleWait idleWait) {
  /** Whether the trial's server gets a heavier load than the one that its row is about. */
  public static boolean isNeededBy(TrialSetup setup) {
    boolean warmsUpAtFullSpeed =
        setup.server().url().isEmpty() && !setup.timing().warmUpLimit().isZero();
    boolean steadyRate = setup.workload().rate().isPresent() && setup.scenario().phases().isEmpty();
    return setup.slo().isPresent() || (steadyRate && warmsUpAtFullSpeed);
  }

  /**
   * The first process's measurement, with the right threads and memory.
   *
   * @param secondStarts is told the folder of the second process, if there is one
   */
  Measurement complete(boolean failed, Consumer<TrialFolder> secondStarts)
      throws IOException, TrialFailure {
    TrialSetup setup = first.setup();
    TrialMeasurement reading = first.reading();
    if (!isNeededBy(setup)) {
      return reading.measurement();
    }
    if (failed || setup.server().url().isPresent()) {
      return reading.measurement().withPeaksOf(Optional.empty());
    }
    if (setup.server().port().isPresent() || setup.server().own().isPresent()) {
      first.stopServer(); // The second may need its port, or its files.
    }
    int rate = reading.load().rate().orElseThrow();
    TrialFolder own =
        (reading.sweep().isPresent()
                ? first.folder().within(SweepRunner.folderOf(rate))
                : first.folder())
            .within(Footprint.FRESH_PROCESS);
    secondStarts.accept(own);
    Participant second = first.another(setup, own);
    try {
      return reading.measurement().withPeaksOf(measure(second, rate));
    } finally {
      second.stopServer();
    }
  }

  private Optional<ServerUse> measure(Participant second, int rate)
      throws IOException, TrialFailure {
    second.start(Optional.empty(), /* alone= */ false);
    second.checks().requireRightAnswer();
    Load load = second.load().atRate(rate);
    if (!second.setup().timing().warmUpLimit().isZero()) {
      double millis = first.measurement().load().latency().p50Millis().orElse(0.0);
      WarmUpRunner.run(
          List.of(WarmUpProgress.atRate(second, load, Duration.ofNanos(Math.round(1e6 * millis)))));
      second.requireOk();
    }
    second.instance().pin(second.folder());
    Measurement fresh =
        new Turns(idleWait, new Random(0))
            .measureAlone(new Measurer(second, load, second.folder(), 1));
    // A process that refuses requests takes fewer threads and less memory than the rate needs.
    Optional<Message> failure = second.setup().failureOf(fresh.load());
    if (failure.isPresent()) {
      throw new TrialFailure(
          "in the second process, which measures threads and memory, {0}", failure.get());
    }
    return fresh.server();
  }
}
