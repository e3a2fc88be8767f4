package dev.hellobench.contract;

import dev.hellobench.model.Durations;
import dev.hellobench.model.Scenario;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The outcome of sending a scenario's own request, as the load tool will. The outside tools do not
 * look at bodies, so without this a server could win by answering wrongly.
 *
 * @param fault what the server did wrong, as a phrase
 * @param connectionReused it answered a second request on the same connection
 * @param took the time of the first answer, if that was right. Connecting is part of it, unless the
 *     connection is reused
 */
public record ScenarioCheck(
    Optional<String> fault, boolean connectionReused, Optional<Duration> took) {

  public static ScenarioCheck run(Target server, Scenario scenario, boolean http10) {
    String connection = scenario.keepAlive() ? "Connection: keep-alive" : "Connection: close";
    String request =
        server.request(
            "GET " + scenario.path() + (http10 ? " HTTP/1.0" : " HTTP/1.1"), List.of(connection));
    Optional<Duration> rightAfter = Optional.empty();
    long connectNanos = System.nanoTime();
    try (Wire wire = server.connect()) {
      long sendNanos = System.nanoTime();
      Reply first = wire.send(request).receive();
      // A server that does not read the request begins its wait when it accepts the connection.
      Duration withConnecting = Durations.since(connectNanos);
      Duration took = Durations.since(sendNanos);
      requireRight(first, scenario);
      EndpointChecks.requireWaited(withConnecting, scenario.expectWait());
      rightAfter = Optional.of(withConnecting);
      if (!scenario.keepAlive() || !first.promisesKeepAlive(http10)) {
        return new ScenarioCheck(Optional.empty(), false, rightAfter);
      }
      requireRight(ProtocolChecks.followUp(wire, request.repeat(scenario.pipeline())), scenario);
      for (int answered = 1; answered < scenario.pipeline(); answered++) {
        requireRight(wire.receive(), scenario);
      }
      return new ScenarioCheck(Optional.empty(), true, Optional.of(took));
    } catch (IOException e) {
      return new ScenarioCheck(Optional.of(Fault.describe(e)), false, rightAfter);
    }
  }

  private static void requireRight(Reply reply, Scenario scenario) throws Fault {
    reply.requireStatus(200);
    if (scenario.expectBody().isPresent()) {
      reply.requireBody(scenario.expectBody().get());
    }
  }
}
