package dev.hellobench.measure.http;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a user's server turned out to do, before any load.
 *
 * @param faults each as a phrase, by the rule that it breaks
 * @param fits by the names of the scenarios
 * @param ownPort the one that it chose in place of the one that it was offered
 * @param lacksPage it has neither / nor /hello, and the user has named no other page
 * @param ignoresBackend it is meant to be a gateway, but gives the same answer without its backend
 */
public record ServerCheck(
    Map<BasicRule, Message> faults,
    Map<String, ScenarioSupport> fits,
    Optional<Integer> ownPort,
    boolean lacksPage,
    boolean ignoresBackend) {
  /** Of a built-in server, and of one that did not start. */
  public static final ServerCheck NONE =
      new ServerCheck(Map.of(), Map.of(), Optional.empty(), false, false);

  public static ServerCheck of(
      Target server, String namedPath, List<Scenario> scenarios, Optional<Integer> ownPort) {
    Optional<String> page =
        needsHelloPage(scenarios)
            ? BasicChecks.helloPage(server, namedPath)
            : scenarios.get(0).ownPage();
    Map<BasicRule, Message> faults = new EnumMap<>(BasicRule.class);
    BasicChecks.run(server, page.orElse(namedPath))
        .forEach((basic, fault) -> fault.ifPresent(found -> faults.put(basic, found)));
    String hello = page.orElse(namedPath.equals("/") ? "/hello" : namedPath);
    Map<String, ScenarioSupport> fits = new HashMap<>();
    scenarios.forEach(each -> fits.put(each.name(), ScenarioSupport.find(server, hello, each)));
    return new ServerCheck(faults, fits, ownPort, page.isEmpty(), false);
  }

  /** Compares a gateway's answers before and after its backends stop. */
  public ServerCheck asGateway(Target gateway, Scenario scenario, Runnable stopBackends) {
    Scenario asked = fit(scenario).scenario();
    Optional<List<Integer>> before = statusAndLength(gateway, asked);
    stopBackends.run();
    boolean same = before.isPresent() && before.equals(statusAndLength(gateway, asked));
    return new ServerCheck(faults, fits, ownPort, lacksPage, same);
  }

  /** Not the body itself, which may hold the time of day. */
  private static Optional<List<Integer>> statusAndLength(Target server, Scenario scenario) {
    try {
      Reply reply = ScenarioSupport.ask(server, scenario);
      return Optional.of(List.of(reply.status(), reply.body().length()));
    } catch (IOException noAnswer) {
      return Optional.empty();
    }
  }

  /** A server that has only the user's page may hang on any other. */
  private static boolean needsHelloPage(List<Scenario> scenarios) {
    return scenarios.stream().anyMatch(scenario -> scenario.ownPage().isEmpty());
  }

  public ScenarioSupport fit(Scenario scenario) {
    return fits.getOrDefault(scenario.name(), ScenarioSupport.as(scenario));
  }

  /** Whether a fault that the row shows explains why some requests fail. */
  public boolean explainsErrors() {
    return Stream.of(
            BasicRule.READS_REQUEST,
            BasicRule.LENGTH,
            BasicRule.GIVES_LENGTH,
            BasicRule.ANNOUNCES_CLOSE)
        .anyMatch(faults::containsKey);
  }

  /** Why connections break under load, as far as the checks have shown. Empty if none were made. */
  public Optional<String> causeOfBrokenConnections() {
    return Optional.of(
            Stream.of(
                    BasicRule.READS_REQUEST,
                    BasicRule.LENGTH,
                    BasicRule.GIVES_LENGTH,
                    BasicRule.ANNOUNCES_CLOSE)
                .filter(faults::containsKey)
                .findFirst()
                .map(BasicRule::name)
                .orElse("NONE"))
        .filter(any -> !fits.isEmpty());
  }

  public boolean sendsSurplus() {
    Message fault = faults.get(BasicRule.LENGTH);
    return fault != null && fault.template().equals(BasicChecks.SURPLUS);
  }

  /**
   * Serving one client at a time is a design choice, not a fault.
   *
   * @param path the file that the check command can start, if there is one
   */
  public List<Warning> warnings(Scenario scenario, Optional<String> path) {
    Map<BasicRule, Message> shown = new TreeMap<>(faults);
    shown.remove(BasicRule.SEVERAL_AT_ONCE);
    Map<String, Message> where =
        path.map(file -> Map.of("path", Message.verbatim(file))).orElse(Map.of());
    List<Warning> warnings = new ArrayList<>();
    Stream.concat(shown.values().stream(), fit(scenario).fault().stream())
        .forEach(
            fault ->
                warnings.add(Warning.Kind.CONTRACT_FAULT.with(Map.of("fault", fault)).plus(where)));
    if (ignoresBackend) {
      warnings.add(Warning.Kind.NO_GATEWAY.with(Map.of()));
    }
    return warnings;
  }
}
