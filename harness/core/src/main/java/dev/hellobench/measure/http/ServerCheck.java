package dev.hellobench.measure.http;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.text.Message;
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
 */
public record ServerCheck(Map<BasicRule, Message> faults, Map<String, ScenarioSupport> fits) {
  /** Of a built-in server, and of one that did not start. */
  public static final ServerCheck NONE = new ServerCheck(Map.of(), Map.of());

  public static ServerCheck of(Target server, String namedPath, List<Scenario> scenarios) {
    Optional<String> page = BasicChecks.helloPage(server, namedPath);
    Map<BasicRule, Message> faults = new EnumMap<>(BasicRule.class);
    BasicChecks.run(server, page.orElse(namedPath))
        .forEach((basic, fault) -> fault.ifPresent(found -> faults.put(basic, found)));
    String hello = page.orElse(namedPath.equals("/") ? "/hello" : namedPath);
    Map<String, ScenarioSupport> fits = new HashMap<>();
    scenarios.forEach(each -> fits.put(each.name(), ScenarioSupport.find(server, hello, each)));
    return new ServerCheck(faults, fits);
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

  public boolean sendsSurplus() {
    Message fault = faults.get(BasicRule.LENGTH);
    return fault != null && fault.template().equals(BasicChecks.SURPLUS);
  }

  /** Serving one client at a time is a design choice, not a fault. */
  public List<Warning> warnings(Scenario scenario) {
    Map<BasicRule, Message> shown = new TreeMap<>(faults);
    shown.remove(BasicRule.SEVERAL_AT_ONCE);
    return Stream.concat(shown.values().stream(), fit(scenario).fault().stream())
        .map(fault -> Warning.Kind.CONTRACT_FAULT.with(Map.of("fault", fault)))
        .toList();
  }
}
