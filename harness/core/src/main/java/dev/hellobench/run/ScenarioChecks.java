package dev.hellobench.run;

import dev.hellobench.contract.ScenarioCheck;
import dev.hellobench.contract.Target;
import dev.hellobench.model.Load;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.server.RunningServer;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sends a trial's own request from time to time, and remembers what that showed. */
final class ScenarioChecks {
  private static final Duration LONGEST_QUEUE = Duration.ofMinutes(2);

  private final RunningServer server;
  private final Scenario scenario;
  private final Target target;
  private final boolean http10;
  private final boolean expectFaults;

  private Optional<String> fault = Optional.empty();
  private Optional<Duration> quickest = Optional.empty();
  private boolean connectionReused;

  ScenarioChecks(RunningServer server, Load load, boolean http10, boolean expectFaults) {
    this.server = server;
    this.scenario = load.scenario();
    this.http10 = http10;
    this.expectFaults = expectFaults;
    // A check may stand in line behind one abandoned request for each connection.
    Duration queue =
        Collections.min(
            List.of(scenario.expectWait().multipliedBy(load.connections()), LONGEST_QUEUE));
    this.target =
        new Target(load.server(), /* trustAnyCertificate= */ true, load.timeout().plus(queue));
  }

  void requireRightAnswer() throws TrialFailure {
    ScenarioCheck check = check();
    connectionReused = check.connectionReused();
    if (check.fault().isPresent()) {
      fault = check.fault();
      server.requireAlive();
      if (!expectFaults) {
        throw new TrialFailure(
            "asked for " + scenario.path() + ", the server " + fault.get() + ".");
      }
    }
  }

  /** Returns once the server has worked off the requests that a load left. */
  void awaitQueue() {
    check();
  }

  Optional<String> fault() {
    return fault;
  }

  boolean connectionReused() {
    return connectionReused;
  }

  /** The shortest time that an answer took. */
  Optional<Duration> quickest() {
    return quickest;
  }

  private ScenarioCheck check() {
    ScenarioCheck check = ScenarioCheck.run(target, scenario, http10);
    quickest =
        Stream.concat(quickest.stream(), check.took().stream()).min(Comparator.naturalOrder());
    return check;
  }
}
