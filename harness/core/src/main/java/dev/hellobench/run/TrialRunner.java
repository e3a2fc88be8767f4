package dev.hellobench.run;

import dev.hellobench.diagnosis.Diagnosis;
import dev.hellobench.diagnosis.Limiters;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Status;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.UsageException;
import dev.hellobench.model.WarmUp;
import dev.hellobench.model.Warning;
import dev.hellobench.process.HostLostException;
import dev.hellobench.process.HostWatch;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries out one trial: start, check, warm up, pin, measure, stop. */
final class TrialRunner {
  /** What is done with the server after its measurement, before it is stopped. */
  interface Epilogue {
    void run(RunningServer server, Instant loadBegan, Instant loadEnded)
        throws IOException, TrialFailure;
  }

  private final TrialSetup setup;
  private final Trial trial;
  private final Workbench bench;
  private final Calm calm;
  private final Contender contender;
  private final Inquest inquest;
  private final HostWatch watch;

  TrialRunner(TrialSetup setup, Workbench bench, Calm calm, HostWatch watch) {
    this.watch = watch;
    this.setup = setup;
    this.trial = setup.trial();
    this.bench = bench;
    this.calm = calm;
    this.contender = setup.server();
    this.inquest = new Inquest(setup, bench, calm);
  }

  TrialResult run(Epilogue epilogue) throws IOException {
    Instant began = Instant.now();
    try (LoadDriver driver = LoadDriver.start(setup, setup.tool(), bench);
        RunningServer server = setup.launcher().start(contender, bench)) {
      driver.awaitReady();
      bench.save("clock", "began " + began + "\nready " + Instant.now() + "\n");
      return runAgainst(server, driver, epilogue);
    } catch (TrialFailure failure) {
      return TrialResult.failed(trial, inquest.explain(failure.reason()), inquest.logTail());
    } catch (HostLostException | UsageException e) {
      return TrialResult.failed(trial, String.valueOf(e.getMessage()), inquest.logTail());
    } catch (IOException e) {
      return TrialResult.failed(
          trial,
          inquest.explain("the system refused a step: " + e.getMessage()),
          inquest.logTail());
    }
  }

  private TrialResult runAgainst(RunningServer server, LoadDriver driver, Epilogue epilogue)
      throws IOException, TrialFailure {
    Load load = setup.load(server.address());
    Preparation preparation = new Preparation(setup, server, driver, bench);
    WarmUp warmUp = preparation.carryOut();
    ScenarioChecks checks = preparation.checks();
    Duration warmUpLimit = setup.part().timing().warmUpLimit();
    watch.loadBegins();
    Instant loadBegan = Instant.now();
    Reading reading = read(preparation.measurer(calm), load);
    Instant loadEnded = Instant.now();
    Optional<String> failure = inquest.failureOf(reading, checks);
    Optional<Warning> reconnects =
        failure.isEmpty() ? checkAnswers(load, reading, checks) : Optional.empty();
    epilogue.run(server, loadBegan, loadEnded);
    boolean failed = failure.isPresent();
    Measurement measurement =
        new FootprintRun(setup, driver, calm, bench).complete(reading, server, failed);
    List<Warning> warnings =
        Diagnosis.warnings(
            reading.load(), reading.measurement(), warmUp, warmUpLimit, checks.fault());
    return new TrialResult(
        trial,
        failed ? Status.FAILED : Status.OK,
        failure,
        Optional.of(warmUp),
        Optional.of(measurement),
        Optional.of(reading.limiter()),
        reading.sweep(),
        Stream.of(
                warnings,
                reading.disturbances(),
                reconnects.stream().toList(),
                setup.survey().warnings(setup.scenario()),
                alreadyRunning(server),
                stagger(reading))
            .flatMap(List::stream)
            .filter(
                warning ->
                    warning.kind() != Warning.Kind.NO_JSTAT
                        || preparation.subject().jvm().isPresent())
            .toList(),
        failed ? inquest.logTail() : List.of(),
        Optional.empty());
  }

  /** The generator also counts its connections, and so sees a server that ends them early. */
  private Optional<Warning> checkAnswers(Load load, Reading reading, ScenarioChecks checks)
      throws IOException, TrialFailure {
    if (setup.tool().checksAnswers()) {
      return Optional.empty();
    }
    LoadResult checked =
        new AnswersUnderLoad(setup, bench).requireRight(load, reading.measurement().load());
    return Diagnosis.reconnects(load, checked).filter(any -> checks.connectionReused());
  }

  private List<Warning> stagger(Reading reading) {
    return Diagnosis.stagger(reading.load(), reading.measurement())
        .filter(any -> setup.loadHosts().size() > 1)
        .stream()
        .toList();
  }

  private List<Warning> alreadyRunning(RunningServer server) {
    return contender.url().stream()
        .map(
            any ->
                new Warning(
                    Warning.Kind.ALREADY_RUNNING,
                    Map.of("watched", Boolean.toString(server.pid().isPresent()))))
        .toList();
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
        setup.failureOf(measurement.load()),
        List.of());
  }
}
