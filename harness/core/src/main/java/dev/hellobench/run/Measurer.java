package dev.hellobench.run;

import dev.hellobench.model.Contender;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.GcActivity;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadDetail;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.MachineUse;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Prediction;
import dev.hellobench.model.ServerUse;
import dev.hellobench.model.Setting;
import dev.hellobench.model.Surroundings;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.probe.GcLog;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.probe.Probe;
import dev.hellobench.probe.ProcessProbe;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Measures one load on a warm, pinned server, with all the probes around it. */
record Measurer(
    TrialSetup setup,
    RunningServer server,
    Subject subject,
    LoadDriver driver,
    Calm calm,
    ScenarioChecks checks,
    Optional<String> transport) {

  Measurement measure(Load load, Workbench bench) throws IOException, TrialFailure {
    // The settings of a server that was running already are not ours to change.
    return measure(load, bench, setup.server().url().isEmpty() && !FootprintRun.isNeededBy(setup));
  }

  Measurement measure(Load load, Workbench bench, boolean logsCollections)
      throws IOException, TrialFailure {
    Surroundings before =
        calm.await(load, checks.connectionReused(), setup.part().timing().warmUpLimit());

    String name = driver.tool().name();
    // Each sample of jstat holds the tool up for a moment. In an open loop, that would show in the
    // tail.
    Optional<Duration> sampledFor =
        load.rate().isPresent() ? Optional.empty() : Optional.of(load.deadline());
    // At the end all connections close at once, which takes more threads than a low rate does.
    Optional<Duration> peaksWithin = load.rate().map(any -> load.duration());
    Optional<GcLog> log = subject.gcLog(bench).filter(any -> logsCollections);
    try (GcProbe gc = subject.collector(bench, sampledFor);
        Probe<ServerUse> process =
            subject
                .processes()
                .<Probe<ServerUse>>map(
                    found -> new ProcessProbe(found, setup.serverCores() > 1, peaksWithin))
                .orElse(Probe.blind());
        Probe<MachineUse> machine =
            setup.machineProbe(
                () -> setup.launcher().host().isLocal() ? gc.samplerCpu() : Duration.ZERO)) {
      // CPU time is started last and finished first, to hold as little as possible beside the load.
      gc.start();
      if (log.isPresent()) {
        log.get().startBeside(gc);
      }
      process.start();
      machine.start();
      Optional<CpuUse> toolUse = driver.run("Measure", load, bench, name);
      Optional<MachineUse> machineUse = machine.finish();
      Optional<ServerUse> serverUse = process.finish();
      Optional<GcActivity> collections = gc.finish();
      if (log.isPresent()) {
        log.get().finish();
      }
      if (process instanceof ProcessProbe samples) {
        bench.save("process", samples.table());
      }
      server.requireAlive();
      LoadResult result = driver.read(bench, name);
      return new Measurement(
          result,
          checks.connectionReused(),
          result.detail().map(LoadDetail::connectionsOpened).filter(opened -> opened > 0),
          serverUse,
          toolUse,
          collections,
          Optional.of(setting(load, result)),
          Optional.of(new Surroundings(before.waited(), before.ports(), machineUse)));
    } finally {
      log.ifPresent(GcLog::close);
    }
  }

  private Setting setting(Load load, LoadResult result) {
    Optional<Duration> loneRequest = checks.loneRequest();
    return new Setting(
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
    Contender contender = setup.server();
    // Those that close by default do so because a thread serves one connection at a time.
    boolean held = !load.scenario().expectWait().isZero() || contender.model().closesByDefault();
    return contender.threadsToWaitOn(setup.serverCores()).filter(any -> held);
  }

  /** A tool that can count may end early, or go on until its last request is answered. */
  private Duration window(Load load, LoadResult result) {
    return driver.tool().countsRequests() && result.reportedRps() > 0
        ? Duration.ofNanos(Math.round(1e9 * result.completed() / result.reportedRps()))
        : load.duration();
  }
}
