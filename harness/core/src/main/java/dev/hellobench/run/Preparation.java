package dev.hellobench.run;

import dev.hellobench.load.Builtin;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Load;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.WarmUp;
import dev.hellobench.probe.Jstat;
import dev.hellobench.process.Child;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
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
  private final Workbench bench;
  private final ScenarioChecks checks;
  private final Subject subject;

  public Preparation(TrialSetup setup, RunningServer server, LoadDriver driver, Workbench bench) {
    this.setup = setup;
    this.server = server;
    this.driver = driver;
    this.bench = bench;
    this.checks =
        new ScenarioChecks(
            server, setup.load(server.address()), driver.tool().speaksHttp10(), setup.server());
    this.subject = Subject.of(setup, server.pid());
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

  public void requireRightAnswer() throws TrialFailure {
    checks.requireRightAnswer();
  }

  public Jstat jstat() {
    return subject.jstat(bench);
  }

  Subject subject() {
    return subject;
  }

  ScenarioChecks checks() {
    return checks;
  }

  private WarmUp warmUp() throws IOException, TrialFailure {
    if (driver.tool().isSlowToStart() && !setup.part().timing().warmUpLimit().isZero()) {
      try (LoadDriver generator = LoadDriver.start(setup, new Builtin(), bench)) {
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
        new ScenarioChecks(server, load, chosen.tool().speaksHttp10(), setup.server());
    return new Warmer(
            server, subject::cpu, chosen, bench, ofWarmUp, setup.part().timing().warmUpLimit())
        .warmUp(load, this::warmUpRate, subject.jvm().map(any -> jstat()));
  }

  /** For a sweep, any rate that leaves the server time to spare will do. */
  private Optional<Integer> warmUpRate(double fullSpeed) {
    return setup.part().slo().isPresent()
        ? Optional.of((int) Math.max(1, fullSpeed / 4))
        : setup.trial().workload().rate();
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
      try (Child taskset = bench.start("Move the server to its own cores", builder)) {
        if (taskset.endsWithin(PIN_LIMIT) && taskset.exitCode() == 0) {
          return;
        }
      }
      server.requireAlive();
    }
    throw new TrialFailure("taskset could not move the server to its cores. Run with --no-pin.");
  }
}
