package dev.hellobench.measure.http;

import static java.util.Objects.requireNonNull;

import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How a scenario suits a user's server.
 *
 * @param scenario as this server is to be asked
 * @param obstacle why it cannot run it: a sentence that follows the server's name
 * @param fault how its answer departs from the contract, as a phrase
 * @param interimAnswers it sends one such as 103 Early Hints before the real answer
 */
public record ScenarioSupport(
    Scenario scenario,
    Optional<Message> obstacle,
    Optional<Message> fault,
    boolean interimAnswers) {
  private static final String HELLO = "/hello";
  private static final Pattern ENDPOINT =
      Pattern.compile("/(hello|json|sleep|cpu|upstream)(\\?.*)?");
  private static final List<String> BODIES =
      List.of(EndpointChecks.HELLO, EndpointChecks.JSON, EndpointChecks.DIGEST_1000);
  private static final List<Integer> NOT_OFFERED = List.of(404, 405, 501);

  /** Why that tool cannot measure the scenario on this server: a sentence like the obstacle. */
  public Optional<Message> obstacleFor(String tool, boolean miscountsInterimAnswers) {
    if (obstacle.isPresent() || !interimAnswers || !miscountsInterimAnswers) {
      return obstacle;
    }
    return Optional.of(
        Message.of("sends interim answers (1xx), which {0} miscounts. Use --tool builtin.", tool));
  }

  static ScenarioSupport as(Scenario scenario) {
    return new ScenarioSupport(scenario, Optional.empty(), Optional.empty(), false);
  }

  /** An answer that is wrong in another way is left for the trial to report. */
  static ScenarioSupport find(Target server, String helloPage, Scenario planned) {
    Map<String, ScenarioSupport> byKind = new LinkedHashMap<>();
    planned.kinds().forEach(kind -> byKind.put(kind.name(), ofOneKind(server, helloPage, kind)));
    return new ScenarioSupport(
        planned.forEachKind(kind -> requireNonNull(byKind.get(kind.name())).scenario()),
        byKind.values().stream().flatMap(each -> each.obstacle().stream()).findFirst(),
        byKind.values().stream().flatMap(each -> each.fault().stream()).findFirst(),
        byKind.values().stream().anyMatch(ScenarioSupport::interimAnswers));
  }

  private static ScenarioSupport ofOneKind(Target server, String helloPage, Scenario planned) {
    String name = planned.name();
    boolean ours = isOfTheContract(planned);
    Scenario scenario = ours && planned.path().equals(HELLO) ? planned.at(helloPage) : planned;
    try {
      Reply reply = ask(server, scenario);
      int status = reply.status();
      if (!scenario.isRightStatus(status)) {
        return meansNotOffered(status, ours) ? notOffered(planned, scenario, status) : as(scenario);
      }
      ScenarioSupport fit = ours ? checkBody(server, helloPage, scenario, reply) : as(scenario);
      if (fit.obstacle.isEmpty()
          && scenario.pipeline() > 1
          && !tryOut(server, fit.scenario).connectionReused()) {
        return cannot(
            scenario,
            Message.of("does not answer pipelined requests, so it cannot run {0}.", name));
      }
      return new ScenarioSupport(fit.scenario, fit.obstacle, fit.fault, reply.followsInterim());
    } catch (SocketTimeoutException e) {
      // A first server may simply never answer a path that it does not know.
      return ours && !scenario.path().equals(helloPage)
          ? cannot(
              scenario,
              Message.of("does not answer {0}, so it cannot run {1}.", scenario.path(), name))
          : as(scenario);
    } catch (IOException e) {
      return as(scenario);
    }
  }

  private static boolean meansNotOffered(int status, boolean ofTheContract) {
    return NOT_OFFERED.contains(status) || (ofTheContract && status < 500);
  }

  private static ScenarioSupport notOffered(Scenario planned, Scenario asked, int status) {
    Message why =
        Message.of(
            "answers {0} {1} with {2}, so it cannot run {3}.",
            asked.sends().method(), asked.path(), status, planned.name());
    return cannot(
        asked,
        planned.path().equals(HELLO)
            ? Message.of("{0} Give the path of its page with --path.", why)
            : why);
  }

  static boolean isEndpoint(String path) {
    return ENDPOINT.matcher(path).matches();
  }

  /** A user's server may send other bodies than ours, but only in the built-in scenarios. */
  static boolean isOfTheContract(Scenario scenario) {
    return scenario.request().isEmpty()
        && scenario.expectStatus().isEmpty()
        && isEndpoint(scenario.path())
        && scenario.expectBody().filter(BODIES::contains).isPresent();
  }

  private static ScenarioSupport checkBody(
      Target server, String helloPage, Scenario scenario, Reply reply) throws IOException {
    String name = scenario.name();
    String path = scenario.path();
    String expected = scenario.expectBody().orElseThrow();
    if (!scenario.expectWait().isZero() && !waits(server, scenario)) {
      return cannot(
          scenario, Message.of("answers {0} without the wait, so it cannot run {1}.", path, name));
    }
    if (reply.body().equals(expected)) {
      return as(scenario);
    }
    // One that ignores the path would win by leaving out the work.
    if (scenario.expectWait().isZero()
        && !path.equals(helloPage)
        && ask(server, scenario.at(helloPage)).body().equals(reply.body())) {
      return cannot(
          scenario,
          Message.of("answers {0} with its hello page, so it cannot run {1}.", path, name));
    }
    if (expected.equals(EndpointChecks.HELLO)) {
      return as(scenario.withAnyBody()); // Any greeting will do.
    }
    // The body itself stays out of the report: it may differ each time, and may be private.
    Message fault =
        Message.of("answered {0} with another body than {1}", path, Fault.quote(expected));
    return new ScenarioSupport(scenario.withAnyBody(), Optional.empty(), Optional.of(fault), false);
  }

  /** Several times, as a cold server is so slow that it passes for one that waits. */
  private static boolean waits(Target server, Scenario scenario) {
    return IntStream.range(0, 3).allMatch(attempt -> tryOut(server, scenario).took().isPresent());
  }

  private static ScenarioCheck tryOut(Target server, Scenario scenario) {
    return ScenarioCheck.run(server, scenario.withAnyBody(), false, /* forgiving= */ true);
  }

  private static ScenarioSupport cannot(Scenario scenario, Message why) {
    return new ScenarioSupport(scenario, Optional.of(why), Optional.empty(), false);
  }

  static Reply ask(Target server, Scenario scenario) throws IOException {
    try (RawConnection connection = server.connect().forgiving()) {
      return connection.send(server.request(scenario, false)).receive(scenario.sends());
    }
  }
}
