package dev.hellobench.measure;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.ProcessProbe;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Measures one load on a warm, pinned server, with all the probes around it. */
record Measurer(
    TrialSetup setup,
    RunningServer server,
    ServerProcess serverProcess,
    LoadDriver driver,
    IdleWait idleWait,
    ScenarioChecks checks,
    Optional<String> transport) {
  /**
   * The measurement that represents a trial, before it is checked for failures.
   *
   * @param failure why it is invalid, if it is
   * @param disturbances warnings about the first rate of a sweep that the server missed
   */
  record TrialMeasurement(
      Load load,
      Measurement measurement,
      Bottleneck limiter,
      Optional<Sweep> sweep,
      Optional<Message> failure,
      List<Warning> disturbances) {}

  Measurement measure(Load load, TrialFolder trialFolder) throws IOException, TrialFailure {
    // We must not turn on the GC log of a server that we did not start.
    boolean ours = setup.server().url().isEmpty();
    return measure(load, trialFolder, ours && !FootprintRun.isNeededBy(setup));
  }

  Measurement measure(Load load, TrialFolder trialFolder, boolean logsCollections)
      throws IOException, TrialFailure {
    MachineState before =
        idleWait.await(load, checks.connectionReused(), setup.timing().warmUpLimit());

    String name = driver.tool().name();
    // Each jstat sample delays the load tool briefly, which raises the p99 of an open loop.
    Optional<Duration> sampledFor =
        load.rate().isPresent() ? Optional.empty() : Optional.of(load.deadline());
    // At the end all connections close at once, which takes more threads than a low rate does.
    Optional<Duration> peaksWithin = load.rate().map(any -> load.duration());
    Optional<GcProbe> gc =
        serverProcess.jstat(trialFolder).map(jstat -> new GcProbe(jstat, sampledFor));
    MachineProbe machine =
        setup.machineProbe(() -> gc.map(GcProbe::samplerCpu).orElse(Duration.ZERO));
    try (ProcessProbe process =
        new ProcessProbe(serverProcess.processes(), setup.serverCores() > 1, peaksWithin)) {
      if (gc.isPresent()) {
        gc.get().start();
        if (logsCollections) {
          gc.get().startLog();
        }
      }
      // The CPU probes start last and finish first, so that they measure little but the load.
      process.start();
      machine.start();
      Optional<CpuUse> toolUse = driver.run("Measure", load, trialFolder, name);
      Optional<MachineUse> machineUse = machine.finish();
      Optional<ServerUse> serverUse = process.finish();
      Optional<GcActivity> collections = gc.isPresent() ? gc.get().finish() : Optional.empty();
      if (serverProcess.processes().isPresent()) {
        trialFolder.save("process", process.table());
      }
      server.requireAlive();
      LoadResult result = driver.read(trialFolder, name);
      return new Measurement(
          result,
          Optional.of(checks.connectionReused()),
          result.detail().map(LoadDetail::connectionsOpened).filter(opened -> opened > 0),
          serverUse,
          toolUse,
          collections,
          Optional.of(setting(load, result)),
          Optional.of(new MachineState(before.waited(), before.ports(), machineUse)));
    } finally {
      gc.ifPresent(GcProbe::close);
    }
  }

  private LoadSettings setting(Load load, LoadResult result) {
    Optional<Duration> loneRequest = checks.loneRequest();
    return new LoadSettings(
        window(load, result),
        setup.serverCores(),
        Math.min(driver.threads(load), setup.toolCores()),
        setup.keepsSidesApart(),
        loneRequest,
        loneRequest
            .filter(any -> !load.scenario().expectWait().isZero())
            .map(each -> new Prediction(setup.waitingAtOnce(), each)),
        transport,
        heldThreads(load));
  }

  private Optional<Integer> heldThreads(Load load) {
    ServerSpec spec = setup.server();
    // Those that close by default do so because a thread serves one connection at a time.
    boolean held = !load.scenario().expectWait().isZero() || spec.model().closesByDefault();
    return spec.threadsToWaitOn(setup.serverCores()).filter(any -> held);
  }

  /** A tool that can count may end early, or go on until its last request is answered. */
  private Duration window(Load load, LoadResult result) {
    return driver.tool().capabilities().has(Trait.COUNTS_REQUESTS) && result.reportedRps() > 0
        ? Duration.ofNanos(Math.round(1e9 * result.completed() / result.reportedRps()))
        : load.duration();
  }
}
