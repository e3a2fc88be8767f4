package dev.hellobench.measure;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ScenarioCheck;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sends a trial's own request from time to time, and remembers what that showed. */
final class ScenarioChecks {
  private static final Duration LONGEST_QUEUE = Duration.ofMinutes(2);

  private static final int TIMED_REQUESTS = 5;
  private static final Duration TIMING_LIMIT = Duration.ofSeconds(1);

  private final RunningServer server;
  private final Load load;
  private final Scenario scenario;
  private final boolean http10;
  private final ServerSpec spec;

  private Optional<Message> fault = Optional.empty();
  private Optional<Duration> loneRequest = Optional.empty();
  private boolean connectionReused;

  ScenarioChecks(RunningServer server, Load load, LoadTool tool, ServerSpec spec) {
    this(server, load, tool.capabilities().has(Trait.HTTP_1_0), spec);
  }

  private ScenarioChecks(RunningServer server, Load load, boolean http10, ServerSpec spec) {
    this.server = server;
    this.load = load;
    this.scenario = load.scenario();
    this.http10 = http10;
    this.spec = spec;
  }

  void requireRightAnswer() throws TrialFailure {
    ScenarioCheck check = check();
    connectionReused = check.connectionReused();
    loneRequest = check.took();
    if (check.fault().isPresent()) {
      fault = check.fault();
      server.requireAlive();
      if (!spec.expectFaults()) {
        throw new TrialFailure("asked for {0}, the server {1}.", scenario.path(), fault.get());
      }
    }
    for (Scenario kind : scenario.kinds().stream().skip(1).toList()) {
      new ScenarioChecks(server, load.asking(kind), http10, spec).requireRightAnswer();
    }
  }

  /** Whether a new client gets the right answer within that time. */
  boolean answersWithin(Duration limit) {
    return ScenarioCheck.run(
            new Target(load.server(), load.trustAnyCertificate(), limit, Map.of()),
            scenario,
            http10,
            /* forgiving= */ true)
        .fault()
        .isEmpty();
  }

  /** Finds a server that hung during the load. Its figures alone look like those of a slow one. */
  Optional<Message> faultAfterLoad() {
    Duration queue = loneRequest.orElse(scenario.expectWait()).multipliedBy(load.connections());
    if (queue.compareTo(LONGEST_QUEUE) > 0) {
      return Optional.empty(); // Its queue of requests may take longer than we can wait.
    }

    // Asked twice, as the few errors that any trial may have can hit this request too.
    return check(queue)
        .fault()
        .flatMap(any -> check(queue).fault())
        .map(
            what ->
                Message.of(
                    "the server stopped working under the load: asked for {0} afterwards, it {1}.",
                    scenario.path(), what));
  }

  /** Returns once the server has answered the requests that are left from a load. */
  void awaitQueue() {
    check();
  }

  Optional<Message> fault() {
    return fault;
  }

  boolean connectionReused() {
    return connectionReused;
  }

  /**
   * Times a few requests, since a single one may be slow by chance. They are sent one straight
   * after the other as under load. On a coarse clock each then starts at a tick, and a sleep of 20
   * ms lasts 31.
   */
  void timeLoneRequests() {
    List<Duration> times = new ArrayList<>(loneRequest.stream().toList());
    long startNanos = System.nanoTime();
    for (int sent = 1; sent < TIMED_REQUESTS; sent++) {
      if (Durations.since(startNanos).compareTo(TIMING_LIMIT) < 0) {
        check().took().ifPresent(times::add);
      }
    }
    loneRequest = times.stream().sorted().skip(Math.max(0, times.size() - 1) / 2).findFirst();
  }

  /** The time that a request takes on the idle server. */
  Optional<Duration> loneRequest() {
    return loneRequest;
  }

  /** A check may wait behind one abandoned request for each connection. */
  private ScenarioCheck check() {
    Duration queue = scenario.expectWait().multipliedBy(load.connections());
    return check(Collections.min(List.of(queue, LONGEST_QUEUE)));
  }

  private ScenarioCheck check(Duration queue) {
    Target target =
        new Target(load.server(), load.trustAnyCertificate(), load.timeout().plus(queue), Map.of());
    return ScenarioCheck.run(target, scenario, http10, /* forgiving= */ spec.own().isPresent());
  }
}
