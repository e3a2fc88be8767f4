package dev.hellobench.measure;

import dev.hellobench.host.HostException;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Measurer.TrialMeasurement;
import dev.hellobench.measure.diagnosis.BottleneckRules;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out one trial: start, check, warm up, pin, measure, stop. */
public final class TrialRunner {
  /** What is done with the server after its measurement, before it is stopped. */
  public interface AfterLoad {
    void run(RunningServer server, Instant loadBegan, Instant loadEnded)
        throws IOException, TrialFailure;
  }

  private final TrialSetup setup;
  private final Trial trial;
  private final TrialFolder trialFolder;
  private final IdleWait idleWait;
  private final HostWatch watch;
  // It reads the output of the server process that was started last.
  private FailureCause failureCause;

  public TrialRunner(
      Trial trial, TrialSetup setup, TrialFolder trialFolder, IdleWait idleWait, HostWatch watch) {
    this.watch = watch;
    this.setup = setup;
    this.trial = trial;
    this.trialFolder = trialFolder;
    this.idleWait = idleWait;
    this.failureCause = new FailureCause(setup, trialFolder, idleWait);
  }

  public TrialResult run(AfterLoad afterLoad) throws IOException {
    Instant began = Instant.now();
    try (LoadDriver driver = setup.startDriver(setup.tool(), trialFolder);
        RunningServer server = setup.launcher().start(setup.server(), trialFolder)) {
      driver.awaitReady();
      trialFolder.save("clock", "began " + began + "\nready " + Instant.now() + "\n");
      return runAgainst(server, driver, afterLoad);
    } catch (TrialFailure e) {
      return failed(failureCause.explain(e.reason()));
    } catch (HostLostException e) {
      return failed(e.reason());
    } catch (UsageException e) {
      return failed(e.message());
    } catch (IOException e) {
      Object error = HostException.reasonOf(e);
      return failed(
          failureCause.explain(Message.of("the operating system reported an error: {0}", error)));
    }
  }

  private TrialResult failed(Message reason) throws IOException {
    return TrialResult.failed(trial, reason, failureCause.logTail());
  }

  private TrialResult runAgainst(RunningServer server, LoadDriver driver, AfterLoad afterLoad)
      throws IOException, TrialFailure {
    Load load = setup.load(server.address());
    Preparation preparation = new Preparation(setup, server, driver, trialFolder);
    WarmUp warmUp = preparation.carryOut();
    ScenarioChecks checks = preparation.checks();

    watch.loadBegins();
    Instant loadBegan = Instant.now();
    TrialMeasurement reading = read(preparation.measurer(idleWait), load);
    Instant loadEnded = Instant.now();
    Optional<Message> failure = failureCause.failureOf(reading, checks);
    Optional<Warning> reconnects =
        failure.isEmpty() ? checkAnswers(load, reading, checks) : Optional.empty();
    afterLoad.run(server, loadBegan, loadEnded);
    boolean failed = failure.isPresent();
    Consumer<TrialFolder> follow =
        second -> failureCause = new FailureCause(setup, second, idleWait);
    FootprintRun footprint = new FootprintRun(setup, driver, idleWait, trialFolder);
    Measurement measurement = footprint.complete(reading, server, failed, follow);
    Duration limit = setup.timing().warmUpLimit();
    List<Warning> warnings =
        new ArrayList<>(
            Diagnosis.warnings(
                reading.load(), reading.measurement(), warmUp, limit, checks.fault()));
    if (preparation.serverProcess().jvm().isEmpty()) {
      warnings.removeIf(warning -> warning.kind() == Warning.Kind.NO_JSTAT);
    }
    warnings.addAll(reading.disturbances());
    reconnects.ifPresent(warnings::add);
    warnings.addAll(setupWarnings(server, reading));
    return new TrialResult(
        trial,
        failed ? Status.FAILED : Status.OK,
        failure,
        Optional.of(warmUp),
        Optional.of(measurement),
        Optional.of(reading.limiter()),
        reading.sweep(),
        warnings,
        failed ? failureCause.logTail() : List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /** The generator also counts its connections, and so sees a server that ends them early. */
  private Optional<Warning> checkAnswers(Load load, TrialMeasurement reading, ScenarioChecks checks)
      throws IOException, TrialFailure {
    if (setup.tool().capabilities().has(Trait.CHECKS_ANSWERS)) {
      return Optional.empty();
    }
    LoadResult checked =
        new AnswersUnderLoad(setup, trialFolder).requireRight(load, reading.measurement().load());
    return Diagnosis.reconnects(load, checked).filter(any -> checks.connectionReused());
  }

  /** The warnings about a user's own server, and about several load hosts. */
  private List<Warning> setupWarnings(RunningServer server, TrialMeasurement reading) {
    List<Warning> warnings = new ArrayList<>(setup.serverCheck().warnings(setup.scenario()));
    if (setup.server().url().isPresent()) {
      warnings.add(
          Warning.Kind.ALREADY_RUNNING.with(
              Map.of("watched", Boolean.toString(server.pid().isPresent()))));
    }
    if (setup.loadHosts().size() > 1) {
      Diagnosis.stagger(reading.load(), reading.measurement()).ifPresent(warnings::add);
    }
    return warnings;
  }

  private TrialMeasurement read(Measurer measurer, Load load) throws IOException, TrialFailure {
    Optional<Duration> slo = setup.slo();
    if (slo.isPresent()) {
      return new SweepRunner(measurer, trialFolder, slo.get())
          .sweep(load, setup.pacing().orElseThrow().rates());
    }
    Measurement measurement = measurer.measure(load, trialFolder);
    return new TrialMeasurement(
        load,
        measurement,
        BottleneckRules.of(load, measurement),
        Optional.empty(),
        setup.failureOf(measurement.load()),
        List.of());
  }
}
