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
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Makes a started server ready to be measured: checked, warm, and on its own cores. */
public record Preparation(
    TrialSetup setup,
    RunningServer server,
    LoadDriver driver,
    TrialFolder trialFolder,
    ScenarioChecks checks,
    ServerProcess serverProcess) {
  private static final Duration PIN_LIMIT = Duration.ofSeconds(10);
  private static final int PIN_ATTEMPTS = 5;

  public Preparation(
      TrialSetup setup, RunningServer server, LoadDriver driver, TrialFolder trialFolder) {
    this(
        setup,
        server,
        driver,
        trialFolder,
        new ScenarioChecks(server, setup.load(server.address()), driver, setup.server()),
        ServerProcess.of(setup, server.pid()));
  }

  public WarmUp carryOut() throws IOException, TrialFailure {
    checks.requireRightAnswer();
    WarmUp warmUp = warmUp();
    // Check again: a cold server is so slow that it may only seem to wait as asked.
    checks.requireRightAnswer();
    checks.timeLoneRequests();
    pin();
    return warmUp;
  }

  /** Never exceeds the load's rate. {@code each} is the time of one request on a warm server. */
  void carryOutAtRate(Load load, Duration each) throws IOException, TrialFailure {
    checks.requireRightAnswer();
    warmUpAtRate(load, each);
    pin();
  }

  public void requireRightAnswer() throws TrialFailure {
    checks.requireRightAnswer();
  }

  Measurer measurer(IdleWait idleWait) throws IOException {
    Optional<String> transport = RunningServer.transportIn(trialFolder.folder());
    return new Measurer(setup, server, serverProcess, driver, idleWait, checks, transport);
  }

  private WarmUp warmUp() throws IOException, TrialFailure {
    Load load = setup.load(server.address());
    // We cannot restart it to measure threads and memory, so the warm-up must not raise them.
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
    // At full speed first: at a low rate, the compiler looks idle long before it has finished.
    ScenarioChecks ofWarmUp = new ScenarioChecks(server, load, chosen, setup.server());
    return runner(chosen, ofWarmUp).warmUp(load.atFullSpeed(), this::warmUpRate);
  }

  /**
   * Uses only as many connections as the rate keeps busy (Little's law). More connections would
   * make the server's thread pools grow, and they do not shrink again.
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
      return runner(generator, checks).warmUp(few, any -> Optional.empty());
    }
  }

  private WarmUpRunner runner(LoadDriver chosen, ScenarioChecks ofWarmUp) {
    return new WarmUpRunner(
        server, serverProcess, chosen, trialFolder, ofWarmUp, setup.timing().warmUpLimit());
  }

  /** For a sweep, any rate that leaves the server time to spare will do. */
  private Optional<Integer> warmUpRate(double fullSpeed) {
    return setup.slo().isPresent()
        ? Optional.of((int) Math.max(1, fullSpeed / 4))
        : setup.workload().rate();
  }

  /** Done after the warm-up, which takes half as long when the server has all cores. */
  private void pin() throws IOException, TrialFailure {
    Optional<Pinning> pinning = setup.launcher().pinning();
    // A user's command is pinned when it starts.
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
