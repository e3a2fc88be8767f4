package dev.hellobench.gate;

import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Preparation;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.probe.CpuClock;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.stats.Histograms;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One JVM of a pair. From the end of its warm-up it runs only during its own slices. */
final class PairedServer implements AutoCloseable {
  private static final String SLICE = "slice";

  private final TrialSetup setup;
  private final RunningServer server;
  private final LoadDriver generator;
  private final TrialFolder trialFolder;
  private final Preparation preparation;
  private final ProcessSuspender suspender;
  private final CpuClock clock;
  private final GcProbe collector;
  private final List<LoadResult> slices = new ArrayList<>();
  private WarmUp.Outcome warmUp = WarmUp.Outcome.CUT_SHORT;
  private Duration cpuWhenWarm = Duration.ZERO;
  private Duration cpuInSlices = Duration.ZERO;

  /** It takes the server over, and ends it when it is closed. */
  PairedServer(
      TrialSetup setup, RunningServer server, LoadDriver generator, TrialFolder trialFolder)
      throws IOException {
    this.setup = setup;
    this.server = server;
    this.generator = generator;
    this.trialFolder = trialFolder;
    this.preparation = new Preparation(setup, server, generator, trialFolder);
    this.clock = new CpuClock(server.handle());
    this.collector = setup.collector(server.handle().pid(), trialFolder, Optional.empty());
    try {
      this.suspender = new ProcessSuspender(server.handle(), trialFolder);
    } catch (IOException e) {
      server.close();
      throw e;
    }
  }

  void warmUp() throws IOException, TrialFailure {
    generator.awaitReady();
    warmUp = preparation.carryOut().outcome();
    collector.start();
    suspender.suspend();
  }

  /** Called once both are warm, so that no time before the first slice counts. */
  void startClock() throws TrialFailure {
    cpuWhenWarm = clock.read();
  }

  void takeSlice(Duration length) throws IOException, TrialFailure {
    Duration before = clock.read();
    suspender.resume();
    generator.run(
        "Load it for a slice", setup.load(server.address()).lasting(length), trialFolder, SLICE);
    suspender.suspend();
    cpuInSlices = cpuInSlices.plus(clock.read().minus(before));
    slices.add(generator.read(trialFolder, SLICE));
    trialFolder.archive(SLICE, "slices");
  }

  SideMeasurement finish() throws IOException, TrialFailure {
    Duration cpu = clock.read().minus(cpuWhenWarm);
    suspender.resume();
    Optional<Long> edenBytes = collector.finish().flatMap(GcActivity::edenBytes);
    preparation.requireRightAnswer();
    List<LoadDetail> details = slices.stream().flatMap(slice -> slice.detail().stream()).toList();
    // The higher p99, of all requests or of the successful ones: errors must not lower it.
    Optional<Double> p99 =
        Stream.of(
                details.stream().map(LoadDetail::histogram),
                slices.stream().flatMap(slice -> slice.okHistogram().stream()))
            .flatMap(
                histograms -> new Histograms(histograms.toList()).percentileMillis(99).stream())
            .max(Double::compare);
    return new SideMeasurement(
        slices.stream().mapToLong(LoadResult::ok).sum(),
        slices.stream().mapToLong(LoadResult::unsuccessful).sum(),
        details.stream().mapToLong(detail -> detail.unanswered().count()).sum(),
        slices.stream().mapToDouble(LoadResult::okRps).average().orElseThrow(),
        cpu,
        cpu.minus(cpuInSlices),
        p99,
        edenBytes,
        details.stream().mapToDouble(LoadDetail::busyCores).average().orElseThrow()
            / LoadTools.BUILT_IN.threads(setup.plannedLoad()),
        warmUp,
        details.stream().flatMap(detail -> detail.firstErrors().values().stream()).findFirst());
  }

  /** After a failure: what is wrong with the server, if the fault lies with it. */
  Optional<Message> fault() {
    try {
      server.requireAlive();
      if (tryToResume()) {
        preparation.requireRightAnswer();
      }
      return Optional.empty();
    } catch (TrialFailure failure) {
      return Optional.of(failure.reason());
    }
  }

  private boolean tryToResume() {
    try {
      suspender.resume();
      return true;
    } catch (TrialFailure failure) {
      return false;
    }
  }

  @Override
  public void close() {
    collector.close();
    suspender.close();
    server.close();
  }
}
