package dev.hellobench.measure.http;

import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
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
    Optional<Message> fault, boolean connectionReused, Optional<Duration> took) {

  /**
   * If {@code forgiving}, a right answer is enough, however it ends its lines and its connection.
   */
  public static ScenarioCheck run(
      Target server, Scenario scenario, boolean http10, boolean forgiving) {
    String request = server.request(scenario, http10);
    Optional<Duration> rightAfter = Optional.empty();
    long connectNanos = System.nanoTime();
    try (RawConnection connection = forgiving ? server.connect().forgiving() : server.connect()) {
      long sendNanos = System.nanoTime();
      Reply first = connection.send(request).receive(scenario.sends());
      // A server that does not read the request begins its wait when it accepts the connection.
      Duration withConnecting = Durations.since(connectNanos);
      Duration took = Durations.since(sendNanos);
      requireRight(first, scenario);
      EndpointChecks.requireWaited(withConnecting, scenario.expectWait());
      rightAfter = Optional.of(withConnecting);
      if (!scenario.keepAlive() || !first.promisesKeepAlive(http10)) {
        return new ScenarioCheck(Optional.empty(), false, rightAfter);
      }
      Optional<Reply> second =
          connection.followUp(request.repeat(scenario.pipeline()), scenario.sends());
      if (second.isEmpty()) {
        Optional<Message> fault = Optional.of(ProtocolChecks.UNANNOUNCED_CLOSE);
        return new ScenarioCheck(fault.filter(any -> !forgiving), false, rightAfter);
      }
      Reply last = second.get();
      requireRight(last, scenario);
      // A server owes no answer after the one that announces a close.
      for (int owed = scenario.pipeline() - 1; owed > 0 && last.promisesKeepAlive(http10); owed--) {
        last = connection.receive(scenario.sends());
        requireRight(last, scenario);
      }
      return new ScenarioCheck(Optional.empty(), true, Optional.of(took));
    } catch (IOException e) {
      return new ScenarioCheck(Optional.of(Fault.describe(e)), false, rightAfter);
    }
  }

  private static void requireRight(Reply reply, Scenario scenario) throws Fault {
    if (!scenario.isRightStatus(reply.status())) {
      reply.requireStatus(scenario.expectStatus().orElse(200));
    }
    if (scenario.expectBody().isPresent()) {
      reply.requireBody(scenario.expectBody().get());
    }
  }
}
