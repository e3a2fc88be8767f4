package dev.hellobench.measure;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.server.RunningServer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds out why a trial failed, or why its figures cannot stand although it seemed to go well. */
record FailureCause(TrialSetup setup, TrialFolder trialFolder, IdleWait idleWait) {
  private static final String NO_FILES =
      "the machine's limit on open files was reached, so this says nothing of the server. Raise it"
          + " (ulimit -n), or use fewer connections.";
  private static final String NO_PORTS =
      "the machine ran out of local ports, so this says nothing of the server. Use fewer"
          + " connections or keep-alive; 'hellobench doctor' shows how to get more ports.";
  private static final String OUT_OF_FILES = "Too many open files";
  // As Linux, macOS and Windows put it.
  private static final Pattern OUT_OF_PORTS =
      Pattern.compile(
          "Can(no|')t assign requested address|Address already in use: (connect|no further)|maximum"
              + " connections reached");
  // As it is thrown. A JVM that logs its classes names it too.
  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile("(?m)java\\.lang\\.OutOfMemoryError(:| thrown|$)");
  private static final int FILES_BESIDE_CONNECTIONS = 16;
  private static final double ON_PACE = 0.9;

  /** The reason of a trial that broke off, with its cause where the output shows one. */
  String explain(String reason) throws IOException {
    String said = reason + toolErrors();
    if ((said + log()).contains(OUT_OF_FILES)) {
      return NO_FILES;
    }
    return OUT_OF_PORTS.matcher(said).find() ? NO_PORTS : withMemoryHint(reason);
  }

  /** Why a measured trial fails, if it does. Its server is still up. */
  Optional<String> failureOf(TrialMeasurement reading, ScenarioChecks checks) throws IOException {
    if (!setup.server().expectFaults()) {
      if (lackedFiles(reading)) {
        return Optional.of(NO_FILES);
      }
      if (lackedPorts(reading)) {
        return Optional.of(NO_PORTS);
      }
    }
    Optional<String> failure = breakdown(reading, checks).or(reading::failure);
    return failure.isPresent() ? Optional.of(explain(failure.get())) : failure;
  }

  List<String> logTail() throws IOException {
    return CommandOutput.tail(trialFolder.folder().resolve(RunningServer.LOG));
  }

  private Optional<String> breakdown(TrialMeasurement reading, ScenarioChecks checks)
      throws IOException {
    if (setup.server().expectFaults()) {
      return Optional.empty();
    }
    if (OUT_OF_MEMORY.matcher(log()).find()) {
      return Optional.of("the server did not get through the load unharmed.");
    }
    if (keptPace(reading.measurement())) {
      return Optional.empty();
    }
    // The load may have left no port for one more connection, which is no fault of the server's.
    return checks
        .faultAfterLoad()
        .filter(fault -> !OUT_OF_PORTS.matcher(fault).find())
        .filter(any -> !idleWait.lacksPorts(reading.load(), checks.connectionReused()));
  }

  /** Then it has not hung, and a request need not wait behind all those that the load left. */
  private static boolean keptPace(Measurement measurement) {
    return measurement
        .setting()
        .flatMap(LoadSettings::prediction)
        .filter(predicted -> measurement.load().okRps() >= ON_PACE * predicted.requestsPerSecond())
        .isPresent();
  }

  /** Few requests fail then, but the load has fewer connections than its row would say. */
  private boolean lackedFiles(TrialMeasurement reading) throws IOException {
    // wrk does not say why it could not connect.
    boolean overTheLimit =
        connectingFailed(reading)
            && setup
                .loadSetup()
                .host()
                .processes()
                .mostOpenFiles()
                .filter(most -> reading.load().connections() + FILES_BESIDE_CONNECTIONS > most)
                .isPresent();
    return overTheLimit || (firstErrors(reading) + log()).contains(OUT_OF_FILES);
  }

  /** A passing shortage fails no trial by itself. One that leaves connections out for good does. */
  private boolean lackedPorts(TrialMeasurement reading) {
    Measurement measurement = reading.measurement();
    boolean neverEnough =
        measurement
            .surroundings()
            .flatMap(MachineState::ports)
            .filter(ports -> ports.all() < reading.load().connections())
            .isPresent();
    return (neverEnough || reading.failure().isPresent())
        && (OUT_OF_PORTS.matcher(firstErrors(reading)).find()
            || (connectingFailed(reading)
                && idleWait.lacksPorts(reading.load(), measurement.connectionsReused())));
  }

  private static boolean connectingFailed(TrialMeasurement reading) {
    return reading.measurement().load().errors().containsKey("connect");
  }

  private static String firstErrors(TrialMeasurement reading) {
    return reading
        .measurement()
        .load()
        .detail()
        .map(detail -> String.join("\n", detail.firstErrors().values()))
        .orElse("");
  }

  /** A server that is out of memory seldom ends, and so would pass for a slow one. */
  private String withMemoryHint(String reason) throws IOException {
    return OUT_OF_MEMORY.matcher(log()).find()
        ? reason
            + " It ran out of memory: use fewer connections, or raise its limit with --jvm-arg."
        : reason;
  }

  private String toolErrors() throws IOException {
    return trialFolder.errors(setup.tool().name());
  }

  private String log() throws IOException {
    return CommandOutput.read(trialFolder.folder().resolve(RunningServer.LOG));
  }
}
