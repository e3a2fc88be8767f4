package dev.hellobench.gate;

import dev.hellobench.load.Builtin;
import dev.hellobench.model.GcActivity;
import dev.hellobench.model.LoadDetail;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Stint;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.WarmUp;
import dev.hellobench.probe.CpuClock;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.process.Freezer;
import dev.hellobench.process.Workbench;
import dev.hellobench.run.LoadDriver;
import dev.hellobench.run.Preparation;
import dev.hellobench.run.TrialSetup;
import dev.hellobench.server.RunningServer;
import dev.hellobench.stats.Histograms;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One JVM of a pair. From the end of its warm-up it runs only during its own slices. */
final class Contestant implements AutoCloseable {
  private static final String SLICE = "slice";
  private static final double P99 = 99;

  private final TrialSetup setup;
  private final RunningServer server;
  private final LoadDriver generator;
  private final Workbench bench;
  private final Preparation preparation;
  private final Freezer freezer;
  private final CpuClock clock;
  private final GcProbe collector;
  private final List<LoadResult> slices = new ArrayList<>();
  private WarmUp.Outcome warmUp = WarmUp.Outcome.CUT_SHORT;
  private Duration cpuWhenWarm = Duration.ZERO;
  private Duration cpuInSlices = Duration.ZERO;

  /** It takes the server over, and ends it when it is closed. */
  Contestant(TrialSetup setup, RunningServer server, LoadDriver generator, Workbench bench)
      throws IOException {
    this.setup = setup;
    this.server = server;
    this.generator = generator;
    this.bench = bench;
    this.preparation = new Preparation(setup, server, generator, bench);
    this.clock = new CpuClock(server.handle());
    this.collector = setup.collector(server.handle().pid(), bench, Optional.empty());
    try {
      this.freezer = new Freezer(server.handle(), bench);
    } catch (IOException e) {
      server.close();
      throw e;
    }
  }

  void warmUp() throws IOException, TrialFailure {
    generator.awaitReady();
    warmUp = preparation.carryOut().outcome();
    collector.start();
    freezer.freeze();
  }

  /** Called once both are warm, so that no time before the first slice counts. */
  void startClock() throws TrialFailure {
    cpuWhenWarm = clock.read();
  }

  void takeSlice(Duration length) throws IOException, TrialFailure {
    Duration before = clock.read();
    freezer.thaw();
    generator.run(
        "Load it for a slice", setup.load(server.address()).lasting(length), bench, SLICE);
    freezer.freeze();
    cpuInSlices = cpuInSlices.plus(clock.read().minus(before));
    slices.add(generator.read(bench, SLICE));
    bench.archive(SLICE, "slices");
  }

  Stint finish() throws IOException, TrialFailure {
    Duration cpu = clock.read().minus(cpuWhenWarm);
    freezer.thaw();
    Optional<Long> edenBytes = collector.finish().flatMap(GcActivity::edenBytes);
    preparation.requireRightAnswer();
    List<LoadDetail> details = slices.stream().flatMap(slice -> slice.detail().stream()).toList();
    // Neither quick refusals nor timeouts may lower it.
    Optional<Double> p99 =
        Stream.of(
                details.stream().map(LoadDetail::histogram),
                slices.stream().flatMap(slice -> slice.okHistogram().stream()))
            .flatMap(
                histograms ->
                    Optional.ofNullable(
                        Histograms.percentilesMillis(histograms.toList(), List.of(P99)).get(P99))
                        .stream())
            .max(Double::compare);
    return new Stint(
        slices.stream().mapToLong(LoadResult::ok).sum(),
        slices.stream().mapToLong(LoadResult::unsuccessful).sum(),
        details.stream().mapToLong(detail -> detail.unanswered().count()).sum(),
        slices.stream().mapToDouble(LoadResult::okRps).average().orElseThrow(),
        cpu,
        cpu.minus(cpuInSlices),
        p99,
        edenBytes,
        details.stream().mapToDouble(LoadDetail::busyCores).average().orElseThrow()
            / new Builtin().threads(setup.plannedLoad()),
        warmUp,
        details.stream().flatMap(detail -> detail.firstErrors().values().stream()).findFirst());
  }

  /** After a failure: what is wrong with the server, if the fault lies with it. */
  Optional<String> fault() {
    try {
      server.requireAlive();
      if (thaws()) {
        preparation.requireRightAnswer();
      }
      return Optional.empty();
    } catch (TrialFailure failure) {
      return Optional.of(failure.reason());
    }
  }

  private boolean thaws() {
    try {
      freezer.thaw();
      return true;
    } catch (TrialFailure failure) {
      return false;
    }
  }

  @Override
  public void close() {
    collector.close();
    freezer.close();
    server.close();
  }
}
