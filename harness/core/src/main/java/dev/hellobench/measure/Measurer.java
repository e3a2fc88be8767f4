package dev.hellobench.measure;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Prediction;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.Probe;
import dev.hellobench.measure.probe.ProcessProbe;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.probe.gc.GcLog;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import java.io.IOException;
import java.time.Duration;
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

  Measurement measure(Load load, TrialFolder trialFolder) throws IOException, TrialFailure {
    // We must not turn on the GC log of a server that we did not start.
    return measure(
        load, trialFolder, setup.server().url().isEmpty() && !FootprintRun.isNeededBy(setup));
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
    Optional<GcLog> log =
        serverProcess.jcmd(trialFolder).filter(any -> logsCollections).map(GcLog::new);
    try (GcProbe gc = serverProcess.collector(trialFolder, sampledFor);
        ProcessProbe process =
            new ProcessProbe(serverProcess.processes(), setup.serverCores() > 1, peaksWithin);
        Probe<MachineUse> machine = setup.machineProbe(gc::samplerCpu)) {
      // The CPU probes start last and finish first, so that they measure little but the load.
      gc.start();
      if (log.isPresent()) {
        log.get().startBeside(gc);
      }
      process.start();
      machine.start();
      Optional<CpuUse> toolUse = driver.run("Measure", load, trialFolder, name);
      Optional<MachineUse> machineUse = machine.finish();
      Optional<ServerUse> serverUse = process.finish();
      Optional<GcActivity> collections = gc.finish();
      if (log.isPresent()) {
        log.get().finish();
      }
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
      log.ifPresent(GcLog::close);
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
