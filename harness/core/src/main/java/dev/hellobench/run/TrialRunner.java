package dev.hellobench.run;

import dev.hellobench.contract.ScenarioCheck;
import dev.hellobench.contract.Target;
import dev.hellobench.diagnosis.Diagnosis;
import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Contender;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.GcActivity;
import dev.hellobench.model.Load;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.ServerUse;
import dev.hellobench.model.Status;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.WarmUp;
import dev.hellobench.model.Warning;
import dev.hellobench.probe.ConnectionProbe;
import dev.hellobench.probe.EdenGauge;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.probe.Jstat;
import dev.hellobench.probe.Probe;
import dev.hellobench.probe.ProcessProbe;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Carries out one trial: start, check, warm up, pin, measure, stop. */
final class TrialRunner {
  private static final int LOG_TAIL_LINES = 8;
  private static final Duration LONGEST_QUEUE = Duration.ofMinutes(2);
  private static final Duration PIN_LIMIT = Duration.ofSeconds(10);
  private static final int PIN_ATTEMPTS = 5;

  private final Rig rig;
  private final Trial trial;
  private final Workbench bench;
  private final Contender contender;
  private final LoadTool tool;
  private final LoadDriver driver;

  TrialRunner(Rig rig, Trial trial, Workbench bench) {
    this.rig = rig;
    this.trial = trial;
    this.bench = bench;
    this.contender = rig.plan().server(trial.server());
    this.tool = LoadTools.named(trial.workload().tool());
    this.driver = new LoadDriver(rig, tool, bench);
  }

  TrialResult run() throws IOException {
    try (RunningServer server = rig.launcher().start(contender, bench)) {
      return runAgainst(server);
    } catch (TrialFailure failure) {
      return failed(failure.reason(), Optional.empty(), Optional.empty());
    } catch (IOException e) {
      return failed(
          "the system refused a step: " + e.getMessage(), Optional.empty(), Optional.empty());
    }
  }

  private TrialResult runAgainst(RunningServer server) throws IOException, TrialFailure {
    Load load = rig.load(trial.workload(), server.address());
    ScenarioCheck cold = requireRightAnswer(server, load);

    Jstat jstat =
        new Jstat(rig.launcher().jdk(), rig.offServerCores(), server.handle().pid(), bench);
    Duration warmUpLimit = rig.plan().timing().warmUpLimit();
    WarmUp warmUp =
        new Warmer(server, driver, bench, () -> check(load)).warmUp(load, warmUpLimit, jstat);
    // Again, as a cold server is so slow that it passes for one that waits.
    ScenarioCheck warm = requireRightAnswer(server, load);

    pin(server);
    Measurement measurement = measure(server, load, jstat, warm.connectionReused());
    Optional<String> failure = Diagnosis.failure(measurement.load(), contender.expectFaults());
    if (failure.isPresent()) {
      return failed(failure.get(), Optional.of(warmUp), Optional.of(measurement));
    }
    List<Warning> warnings =
        Diagnosis.warnings(measurement, warmUp, warmUpLimit, warm.fault().or(cold::fault));
    return new TrialResult(
        trial,
        Status.OK,
        Optional.empty(),
        Optional.of(warmUp),
        Optional.of(measurement),
        warnings,
        List.of());
  }

  private ScenarioCheck requireRightAnswer(RunningServer server, Load load) throws TrialFailure {
    ScenarioCheck check = check(load);
    if (check.fault().isPresent()) {
      server.requireAlive();
      if (!contender.expectFaults()) {
        throw new TrialFailure(
            "asked for " + load.scenario().path() + ", the server " + check.fault().get() + ".");
      }
    }
    return check;
  }

  /** The check may stand in line behind one abandoned request for each connection. */
  private ScenarioCheck check(Load load) {
    Duration queue =
        Collections.min(
            List.of(load.scenario().expectWait().multipliedBy(load.connections()), LONGEST_QUEUE));
    Target target =
        new Target(load.server(), /* trustAnyCertificate= */ true, load.timeout().plus(queue));
    return ScenarioCheck.run(target, load.scenario(), tool.speaksHttp10());
  }

  /** Only now: with every core to start and compile on, a server is warm in half the time. */
  private void pin(RunningServer server) throws IOException, TrialFailure {
    Optional<Pinning> pinning = rig.launcher().pinning();
    if (pinning.isEmpty()) {
      return;
    }
    List<String> command = Cores.move(server.handle().pid(), pinning.get().serverCores());
    // taskset gives up if one of the threads ends while it is at work.
    for (int attempt = 0; attempt < PIN_ATTEMPTS; attempt++) {
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      try (Child taskset = bench.start("Move the server to its own cores", builder)) {
        if (taskset.endsWithin(PIN_LIMIT) && taskset.exitCode() == 0) {
          return;
        }
      }
      server.requireAlive();
    }
    throw new TrialFailure("taskset could not move the server to its cores. Run with --no-pin.");
  }

  private Measurement measure(
      RunningServer server, Load load, Jstat jstat, boolean connectionsReused)
      throws IOException, TrialFailure {
    EdenGauge eden = new EdenGauge(rig.launcher().jdk(), server.handle().pid(), bench);
    try (Probe<GcActivity> gc = new GcProbe(jstat, eden, LoadDriver.deadline(load));
        Probe<Long> connections = new ConnectionProbe();
        Probe<ServerUse> process = new ProcessProbe(server.handle().pid())) {
      // CPU time is started last and finished first, to hold as little as possible beside the load.
      gc.start();
      connections.start();
      process.start();
      Optional<CpuUse> toolUse = driver.run("Measure", load, tool.name());
      Optional<ServerUse> serverUse = process.finish();
      Optional<Long> opened = connections.finish();
      Optional<GcActivity> collections = gc.finish();
      server.requireAlive();
      return new Measurement(
          driver.read(tool.name()), connectionsReused, opened, serverUse, toolUse, collections);
    }
  }

  private TrialResult failed(
      String reason, Optional<WarmUp> warmUp, Optional<Measurement> measurement)
      throws IOException {
    // The frames of a stack trace would push its message out of the tail.
    String log =
        Output.read(bench.folder().resolve(RunningServer.LOG))
            .replaceAll("(?m)^\\h+(at|\\.\\.\\.) .*", "");
    return new TrialResult(
        trial,
        Status.FAILED,
        Optional.of(reason),
        warmUp,
        measurement,
        List.of(),
        Output.lastLines(log, LOG_TAIL_LINES));
  }
}
