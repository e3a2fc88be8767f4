package dev.hellobench.measure;

import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.probe.gc.Jstat;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Makes a started server ready to be measured: checked, warm, and on its own cores. */
public final class Preparation {
  private static final Duration PIN_LIMIT = Duration.ofSeconds(10);
  private static final int PIN_ATTEMPTS = 5;

  private final TrialSetup setup;
  private final RunningServer server;
  private final LoadDriver driver;
  private final TrialFolder trialFolder;
  private final ScenarioChecks checks;
  private final ServerProcess serverProcess;

  public Preparation(
      TrialSetup setup, RunningServer server, LoadDriver driver, TrialFolder trialFolder) {
    this.setup = setup;
    this.server = server;
    this.driver = driver;
    this.trialFolder = trialFolder;
    this.checks =
        new ScenarioChecks(
            server,
            setup.load(server.address()),
            driver.tool().capabilities().has(Trait.HTTP_1_0),
            setup.server());
    this.serverProcess = ServerProcess.of(setup, server.pid());
  }

  public WarmUp carryOut() throws IOException, TrialFailure {
    checks.requireRightAnswer();
    WarmUp warmUp = warmUp();
    // Again, as a cold server is so slow that it passes for one that waits.
    checks.requireRightAnswer();
    checks.timeLoneRequests();
    pin();
    return warmUp;
  }

  /** The same with no more load than that, for a server whose requests take so long once warm. */
  void carryOutAtRate(Load load, Duration each) throws IOException, TrialFailure {
    checks.requireRightAnswer();
    warmUpAtRate(load, each);
    pin();
  }

  public void requireRightAnswer() throws TrialFailure {
    checks.requireRightAnswer();
  }

  public Jstat jstat() {
    return serverProcess.jstat(trialFolder);
  }

  Measurer measurer(IdleWait idleWait) throws IOException {
    return new Measurer(
        setup,
        server,
        serverProcess,
        driver,
        idleWait,
        checks,
        RunningServer.transportIn(trialFolder.folder()));
  }

  ServerProcess serverProcess() {
    return serverProcess;
  }

  ScenarioChecks checks() {
    return checks;
  }

  private WarmUp warmUp() throws IOException, TrialFailure {
    Load load = setup.load(server.address());
    // It cannot be started afresh for its threads and memory, so it must not be made to grow.
    if (setup.server().url().isPresent() && load.rate().isPresent()) {
      return warmUpAtRate(load, checks.loneRequest().orElse(Duration.ZERO));
    }
    if (driver.tool().capabilities().has(Trait.SLOW_START)
        && !setup.timing().warmUpLimit().isZero()) {
      try (LoadDriver generator = setup.startDriver(LoadTools.BUILT_IN, trialFolder)) {
        generator.awaitReady();
        return warmUpWith(generator);
      }
    }
    return warmUpWith(driver);
  }

  private WarmUp warmUpWith(LoadDriver chosen) throws IOException, TrialFailure {
    Load measured = setup.load(server.address());
    Load load = measured.asking(measured.scenario().forWarmUp());
    ScenarioChecks ofWarmUp =
        new ScenarioChecks(
            server, load, chosen.tool().capabilities().has(Trait.HTTP_1_0), setup.server());
    return warmer(chosen, ofWarmUp).warmUp(load, this::warmUpRate, compilerJstat());
  }

  /**
   * On only as many connections as the rate keeps busy, by Little's law. On more, the server's
   * pools would grow for good: while it is still slow, and when all close at the end of a slice.
   */
  private WarmUp warmUpAtRate(Load load, Duration each) throws IOException, TrialFailure {
    double busy = Math.ceil(load.rate().orElseThrow() * Durations.inSeconds(each));
    Load few = load.onConnections((int) Math.min(load.connections(), busy + 1));
    if (setup.timing().warmUpLimit().isZero()) {
      return WarmUp.NONE;
    }
    // A generator keeps the number of connections that it was started with.
    try (LoadDriver generator = LoadTools.BUILT_IN.start(setup.loadSetup(), few, trialFolder)) {
      generator.awaitReady();
      return warmer(generator, checks).warmUpAtItsRate(few, compilerJstat());
    }
  }

  private WarmUpRunner warmer(LoadDriver chosen, ScenarioChecks ofWarmUp) {
    return new WarmUpRunner(
        server, serverProcess::cpu, chosen, trialFolder, ofWarmUp, setup.timing().warmUpLimit());
  }

  private Optional<Jstat> compilerJstat() {
    return serverProcess.jvm().map(any -> jstat());
  }

  /** For a sweep, any rate that leaves the server time to spare will do. */
  private Optional<Integer> warmUpRate(double fullSpeed) {
    return setup.slo().isPresent()
        ? Optional.of((int) Math.max(1, fullSpeed / 4))
        : setup.workload().rate();
  }

  /** Only now: with every core to start and compile on, a server is warm in half the time. */
  private void pin() throws IOException, TrialFailure {
    Optional<Pinning> pinning = setup.launcher().pinning();
    // A user's command has been on them from its start.
    if (pinning.isEmpty() || (setup.server().own().isPresent() && !setup.server().runsOnOurJvm())) {
      return;
    }
    List<String> command = Cores.move(server.handle().pid(), pinning.get().serverCores());
    // taskset gives up if one of the threads ends while it is at work.
    for (int attempt = 0; attempt < PIN_ATTEMPTS; attempt++) {
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      try (ChildProcess taskset = trialFolder.start("Move the server to its own cores", builder)) {
        if (taskset.endsWithin(PIN_LIMIT) && taskset.exitCode() == 0) {
          return;
        }
      }
      server.requireAlive();
    }
    throw new TrialFailure("taskset could not move the server to its cores. Run with --no-pin.");
  }
}
