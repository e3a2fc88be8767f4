package dev.hellobench.run;

import dev.hellobench.model.CpuUse;
import dev.hellobench.model.GcActivity;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadDetail;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.MachineUse;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.ServerUse;
import dev.hellobench.model.Setting;
import dev.hellobench.model.Surroundings;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.probe.ConnectionProbe;
import dev.hellobench.probe.EdenGauge;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.probe.Jstat;
import dev.hellobench.probe.MachineProbe;
import dev.hellobench.probe.Probe;
import dev.hellobench.probe.ProcessProbe;
import dev.hellobench.process.Jdk;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Measures one load on a warm, pinned server, with all the probes around it. */
record Measurer(
    Rig rig, RunningServer server, LoadDriver driver, Calm calm, ScenarioChecks checks) {

  Measurement measure(Load load, Workbench bench) throws IOException, TrialFailure {
    long pid = server.handle().pid();
    Jdk jdk = rig.launcher().jdk();
    Setting setting = setting(load);
    Surroundings before = calm.await(load, checks.connectionReused());
    Jstat jstat = new Jstat(jdk, rig.offServerCores(), pid, bench);
    String name = driver.tool().name();
    // A running jstat takes 1% of the tool's core. In an open loop, that would be the p99.
    Optional<Duration> sampledFor =
        load.rate().isPresent() ? Optional.empty() : Optional.of(load.deadline());
    try (Probe<GcActivity> gc = new GcProbe(jstat, new EdenGauge(jdk, pid, bench), sampledFor);
        Probe<Long> connections = new ConnectionProbe();
        Probe<ServerUse> process = new ProcessProbe(pid, setting.serverCores() > 1);
        Probe<MachineUse> machine = new MachineProbe(rig.launcher().pinning())) {
      // CPU time is started last and finished first, to hold as little as possible beside the load.
      gc.start();
      connections.start();
      process.start();
      machine.start();
      Optional<CpuUse> toolUse = driver.run("Measure", load, bench, name);
      Optional<MachineUse> machineUse = machine.finish();
      Optional<ServerUse> serverUse = process.finish();
      Optional<Long> accepted = connections.finish();
      Optional<GcActivity> collections = gc.finish();
      server.requireAlive();
      LoadResult result = driver.read(bench, name);
      return new Measurement(
          result,
          checks.connectionReused(),
          result
              .detail()
              .map(LoadDetail::connectionsOpened)
              .filter(opened -> opened > 0)
              .or(() -> accepted),
          serverUse,
          toolUse,
          collections,
          Optional.of(setting),
          Optional.of(new Surroundings(before.waited(), before.ports(), machineUse)));
    }
  }

  private Setting setting(Load load) {
    Optional<Pinning> pinning = rig.launcher().pinning();
    return new Setting(
        load.duration(),
        pinning
            .map(cores -> cores.serverCores().size())
            .orElse(Runtime.getRuntime().availableProcessors()),
        driver.tool().threads(load),
        pinning.isPresent(),
        checks.quickest());
  }
}
