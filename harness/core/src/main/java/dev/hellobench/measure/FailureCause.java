package dev.hellobench.measure;

import dev.hellobench.host.machine.PortPool.FreePorts;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.ServerLog;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds out why a trial failed, or why its figures are invalid although it ran to the end. */
record FailureCause(TrialSetup setup, TrialFolder trialFolder, IdleWait idleWait) {
  private static final Message NO_FILES =
      Message.of(
          "the machine's limit on open files was reached. This is not the server's fault. Raise the"
              + " limit (ulimit -n), or use fewer connections.");
  private static final Message NO_PORTS =
      Message.of(
          "the machine ran out of local ports. This is not the server's fault. Use fewer"
              + " connections or keep-alive; 'hellobench doctor' shows how to get more ports.");

  // The error texts of Linux, macOS and Windows.
  private static final String OUT_OF_FILES = "Too many open files";
  private static final Pattern OUT_OF_PORTS =
      Pattern.compile(
          "Can(no|')t assign requested address|Address already in use: (connect|no"
              + " further|getsockopt)|maximum connections reached");

  private static final int FILES_BESIDE_CONNECTIONS = 16;
  private static final double ON_PACE = 0.9;

  /** The reason for a failure, with its cause if the output of a program shows one. */
  Message explain(Message reason) throws IOException {
    String errors = valuesIn(reason) + trialFolder.errors(setup.tool().name());
    String log = log();
    if ((errors + log).contains(OUT_OF_FILES)) {
      return NO_FILES;
    }
    if (OUT_OF_PORTS.matcher(errors).find()) {
      return NO_PORTS;
    }
    // A server that is out of memory rarely exits, so it only looks slow.
    return RunningServer.ranOutOfMemoryIn(trialFolder)
        ? Message.of(
            "{0} It ran out of memory: use fewer connections, or raise its limit with --jvm-arg.",
            reason)
        : reason;
  }

  static boolean isLimitOfTheMachine(String error) {
    return error.contains(OUT_OF_FILES) || OUT_OF_PORTS.matcher(error).find();
  }

  /** The text that a message quotes, such as an error of the system, without our own words. */
  private static String valuesIn(Message message) {
    return message.values().stream()
        .map(value -> value instanceof Message inner ? valuesIn(inner) : value.toString())
        .collect(Collectors.joining("\n"));
  }

  /** Why a measured trial fails, if it does. Its server is still up. */
  Optional<Message> failureOf(TrialMeasurement reading, ScenarioChecks checks) throws IOException {
    if (!setup.server().expectFaults()) {
      if (lackedFiles(reading)) {
        return Optional.of(NO_FILES);
      }
      if (lackedPorts(reading)) {
        return Optional.of(NO_PORTS);
      }
    }
    if (setup.scenario().phases().isPresent() && reading.measurement().load().ok() > 0) {
      // A server that has not recovered, or has run out of memory, is a result of its phases.
      return RunningServer.ranOutOfMemoryIn(trialFolder) ? Optional.empty() : reading.failure();
    }
    Optional<Message> failure = breakdown(reading, checks).or(reading::failure);
    return failure.isPresent() ? Optional.of(explain(failure.get())) : failure;
  }

  List<String> logTail() throws IOException {
    return ServerLog.excerpt(RunningServer.logIn(trialFolder));
  }

  private Optional<Message> breakdown(TrialMeasurement reading, ScenarioChecks checks)
      throws IOException {
    if (setup.server().expectFaults()) {
      return Optional.empty();
    }
    if (RunningServer.ranOutOfMemoryIn(trialFolder)) {
      return Optional.of(Message.of("the server had an error under the load."));
    }
    // Where clients may be left waiting, a check would wait behind all of them.
    boolean queued = setup.scenario().allowsTimeouts() && reading.measurement().load().ok() > 0;
    if (queued || keptPace(reading.measurement())) {
      return Optional.empty();
    }
    // The load may have used up the local ports, which is not the server's fault.
    return checks
        .faultAfterLoad()
        .filter(fault -> !OUT_OF_PORTS.matcher(valuesIn(fault)).find())
        .filter(any -> !idleWait.lacksPorts(reading.load(), checks.connectionReused()));
  }

  /** A server that reached its predicted rate has not hung, so the slow check is not needed. */
  private static boolean keptPace(Measurement measurement) {
    return measurement
        .setting()
        .flatMap(LoadSettings::prediction)
        .filter(predicted -> measurement.load().okRps() >= ON_PACE * predicted.requestsPerSecond())
        .isPresent();
  }

  /** Few requests fail in that case, but the load has fewer connections than reported. */
  private boolean lackedFiles(TrialMeasurement reading) throws IOException {
    // wrk does not say why it could not connect.
    long most = setup.loadSetup().host().processes().mostOpenFiles().orElse(Long.MAX_VALUE);
    boolean overTheLimit =
        connectingFailed(reading) && reading.load().connections() + FILES_BESIDE_CONNECTIONS > most;
    return overTheLimit || (firstErrors(reading) + log()).contains(OUT_OF_FILES);
  }

  /** A short lack of ports does not fail a trial. Too few ports for all connections does. */
  private boolean lackedPorts(TrialMeasurement reading) {
    Measurement measurement = reading.measurement();
    Optional<FreePorts> ports = measurement.surroundings().flatMap(MachineState::ports);
    boolean neverEnough = ports.isPresent() && ports.get().all() < reading.load().connections();
    return (neverEnough || reading.failure().isPresent())
        && (OUT_OF_PORTS.matcher(firstErrors(reading)).find()
            || (connectingFailed(reading)
                && idleWait.lacksPorts(reading.load(), measurement.connectionsReused())));
  }

  private static boolean connectingFailed(TrialMeasurement reading) {
    return reading.measurement().load().errors().containsKey("connect");
  }

  private static String firstErrors(TrialMeasurement reading) {
    LoadResult load = reading.measurement().load();
    return load.detail().map(detail -> String.join("\n", detail.firstErrors().values())).orElse("");
  }

  private String log() throws IOException {
    return CommandOutput.read(RunningServer.logIn(trialFolder));
  }
}
