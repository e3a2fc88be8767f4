package dev.hellobench.measure;

import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns what was measured of a server into a trial's result, after the last checks. */
public final class TrialReview {
  private final Trial trial;
  private final Participant participant;
  private final TrialSetup setup;
  private final IdleWait idleWait;

  // It reads the output of the server process that was started last.
  private FailureCause failureCause;
  private Optional<TrialResult> result = Optional.empty();

  private TrialReview(Trial trial, Participant participant, IdleWait idleWait) {
    this.trial = trial;
    this.participant = participant;
    this.setup = participant.setup();
    this.idleWait = idleWait;
    this.failureCause = new FailureCause(setup, participant.folder(), idleWait);
  }

  /** The server must still be up. If the trial has failed, it is stopped. */
  public static TrialResult of(Trial trial, Participant participant, IdleWait idleWait)
      throws IOException {
    TrialReview review = new TrialReview(trial, participant, idleWait);
    participant.attempt(any -> review.result = Optional.of(review.result()));
    participant.copyServerFiles();
    TrialResult result = participant.isOk() ? review.result.orElseThrow() : review.failed();
    if (result.status() != Status.OK) {
      participant.stopServer();
    }
    return result;
  }

  private TrialResult failed() throws IOException {
    return TrialResult.failed(
        trial, failureCause.explain(participant.failure().orElseThrow()), failureCause.logTail());
  }

  private TrialResult result() throws IOException, TrialFailure {
    TrialMeasurement reading = participant.reading();
    if (reading.measurement().held().isPresent()) {
      return TrialResult.ofMemory(trial, participant.warmUp(), reading.measurement());
    }
    Optional<Message> failure = failureCause.failureOf(reading, participant.checks());
    boolean failed = failure.isPresent();
    Optional<Warning> reconnects = failed ? Optional.empty() : checkAnswers(reading);
    Measurement measurement =
        new FootprintRun(participant, idleWait)
            .complete(failed, second -> failureCause = new FailureCause(setup, second, idleWait));

    List<Warning> warnings =
        new ArrayList<>(
            Diagnosis.warnings(
                reading.load(),
                reading.measurement(),
                participant.warmUp(),
                setup.timing().warmUpLimit(),
                participant.checks().fault()));
    setup
        .serverCheck()
        .causeOfBrokenConnections()
        .ifPresent(
            rule ->
                warnings.replaceAll(
                    warning -> Errors.withKnownCause(warning, rule, setup.tool().name())));
    if (participant.process().jvm().isEmpty()) {
      warnings.removeIf(warning -> warning.kind() == Warning.Kind.NO_JSTAT);
    }
    if (!failed && setup.scenario().phases().isPresent() && participant.ranOutOfMemory()) {
      warnings.add(Warning.Kind.OUT_OF_MEMORY.with(Map.of()));
      participant.stopServer();
    }
    warnings.addAll(reading.disturbances());
    reconnects.ifPresent(warnings::add);
    warnings.addAll(setupWarnings(reading));
    return new TrialResult(
        trial,
        failed ? Status.FAILED : Status.OK,
        failure,
        Optional.of(participant.warmUp()),
        Optional.of(measurement),
        Optional.of(reading.limiter()),
        reading.sweep(),
        warnings,
        failed ? failureCause.logTail() : List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /** The generator also counts its connections, and so sees a server that ends them early. */
  private Optional<Warning> checkAnswers(TrialMeasurement reading)
      throws IOException, TrialFailure {
    if (setup.tool().capabilities().has(Trait.CHECKS_ANSWERS)) {
      return Optional.empty();
    }
    Load load = participant.load();
    LoadResult checked =
        new AnswersUnderLoad(participant).requireRight(load, reading.measurement().load());
    return Diagnosis.reconnects(load, checked)
        .filter(any -> participant.checks().connectionReused());
  }

  private Optional<String> checkArguments() {
    return setup
        .server()
        .own()
        .filter(OwnServer::runsOnOurJvm)
        .map(
            own ->
                CommandText.of(
                    Stream.concat(
                            own.target().stream(),
                            setup.page().filter(page -> !page.matches("/(hello)?")).stream()
                                .flatMap(page -> Stream.of("--path", page)))
                        .toList()));
  }

  /** The warnings about a user's own server, and about several load hosts. */
  private List<Warning> setupWarnings(TrialMeasurement reading) {
    List<Warning> warnings =
        new ArrayList<>(setup.serverCheck().warnings(setup.scenario(), checkArguments()));
    if (setup.server().url().isPresent()) {
      warnings.add(
          Warning.Kind.ALREADY_RUNNING.with(
              Map.of("watched", Boolean.toString(participant.server().pid().isPresent()))));
    }
    if (setup.loadHosts().size() > 1) {
      Diagnosis.stagger(reading.load(), reading.measurement()).ifPresent(warnings::add);
    }
    return warnings;
  }
}
