package dev.hellobench.run;

import dev.hellobench.diagnosis.Diagnosis;
import dev.hellobench.diagnosis.Limiters;
import dev.hellobench.load.Builtin;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Load;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Status;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.WarmUp;
import dev.hellobench.model.Warning;
import dev.hellobench.probe.Jstat;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries out one trial: start, check, warm up, pin, measure, stop. */
final class TrialRunner {
  private static final int LOG_TAIL_LINES = 8;
  private static final Duration PIN_LIMIT = Duration.ofSeconds(10);
  private static final int PIN_ATTEMPTS = 5;

  /** What is done with the server after its measurement, before it is stopped. */
  interface Epilogue {
    void run(RunningServer server, Instant loadBegan) throws IOException, TrialFailure;
  }

  private final TrialSetup setup;
  private final Trial trial;
  private final Workbench bench;
  private final Calm calm;
  private final Contender contender;

  TrialRunner(TrialSetup setup, Workbench bench, Calm calm) {
    this.setup = setup;
    this.trial = setup.trial();
    this.bench = bench;
    this.calm = calm;
    this.contender = setup.server();
  }

  TrialResult run() throws IOException {
    return run((server, loadBegan) -> {});
  }

  TrialResult run(Epilogue epilogue) throws IOException {
    try (LoadDriver driver = LoadDriver.start(setup, setup.tool(), bench);
        RunningServer server = setup.launcher().start(contender, bench)) {
      driver.awaitReady();
      return runAgainst(server, driver, epilogue);
    } catch (TrialFailure failure) {
      return TrialResult.failed(trial, withMemoryHint(failure.reason()), logTail());
    } catch (IOException e) {
      return TrialResult.failed(trial, "the system refused a step: " + e.getMessage(), logTail());
    }
  }

  private TrialResult runAgainst(RunningServer server, LoadDriver driver, Epilogue epilogue)
      throws IOException, TrialFailure {
    Load load = setup.load(server.address());
    ScenarioChecks checks =
        new ScenarioChecks(server, load, driver.tool().speaksHttp10(), contender.expectFaults());
    checks.requireRightAnswer();

    Duration warmUpLimit = setup.part().timing().warmUpLimit();
    WarmUp warmUp = warmUp(server, driver, load.asking(load.scenario().forWarmUp()));
    // Again, as a cold server is so slow that it passes for one that waits.
    checks.requireRightAnswer();
    checks.timeLoneRequests();
    pin(server);

    Instant loadBegan = Instant.now();
    Reading reading = read(new Measurer(setup, server, driver, calm, checks), load);
    epilogue.run(server, loadBegan);
    boolean failed = reading.failure().isPresent();
    List<Warning> warnings =
        Diagnosis.warnings(
            reading.load(), reading.measurement(), warmUp, warmUpLimit, checks.fault());
    return new TrialResult(
        trial,
        failed ? Status.FAILED : Status.OK,
        failed ? Optional.of(withMemoryHint(reading.failure().get())) : Optional.empty(),
        Optional.of(warmUp),
        Optional.of(reading.measurement()),
        Optional.of(reading.limiter()),
        reading.sweep(),
        Stream.concat(warnings.stream(), reading.disturbances().stream()).toList(),
        failed ? logTail() : List.of());
  }

  private WarmUp warmUp(RunningServer server, LoadDriver driver, Load load)
      throws IOException, TrialFailure {
    Duration limit = setup.part().timing().warmUpLimit();
    if (driver.tool().isSlowToStart() && !limit.isZero()) {
      try (LoadDriver generator = LoadDriver.start(setup, new Builtin(), bench)) {
        generator.awaitReady();
        return warmUp(server, generator, load);
      }
    }
    ScenarioChecks checks =
        new ScenarioChecks(server, load, driver.tool().speaksHttp10(), contender.expectFaults());
    Jstat jstat =
        new Jstat(setup.launcher().jdk(), setup.offServerCores(), server.handle().pid(), bench);
    return new Warmer(server, driver, bench, checks, limit).warmUp(load, this::warmUpRate, jstat);
  }

  /** For a sweep, any rate that leaves the server time to spare will do. */
  private Optional<Integer> warmUpRate(double fullSpeed) {
    return setup.part().slo().isPresent()
        ? Optional.of((int) Math.max(1, fullSpeed / 4))
        : trial.workload().rate();
  }

  private Reading read(Measurer measurer, Load load) throws IOException, TrialFailure {
    Optional<Duration> slo = setup.part().slo();
    if (slo.isPresent()) {
      return new Sweeper(measurer, bench, slo.get()).sweep(load, setup.part().rates());
    }
    Measurement measurement = measurer.measure(load, bench);
    return new Reading(
        load,
        measurement,
        Limiters.of(load, measurement),
        Optional.empty(),
        Diagnosis.failure(measurement.load(), contender.expectFaults()),
        List.of());
  }

  /** Only now: with every core to start and compile on, a server is warm in half the time. */
  private void pin(RunningServer server) throws IOException, TrialFailure {
    Optional<Pinning> pinning = setup.launcher().pinning();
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

  /** A server that is out of memory seldom ends, and so would pass for a slow one. */
  private String withMemoryHint(String reason) throws IOException {
    return log().contains("java.lang.OutOfMemoryError")
        ? reason
            + " It ran out of memory: use fewer connections, or raise its limit with --jvm-arg."
        : reason;
  }

  private String log() throws IOException {
    return Output.read(bench.folder().resolve(RunningServer.LOG));
  }

  private List<String> logTail() throws IOException {
    // The frames of a stack trace would push its message out of the tail.
    String log = log().replaceAll("(?m)^\\h+(at|\\.\\.\\.) .*", "");
    return Output.lastLines(log, LOG_TAIL_LINES);
  }
}
