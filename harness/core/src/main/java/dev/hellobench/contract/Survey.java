package dev.hellobench.contract;

import dev.hellobench.model.Scenario;
import dev.hellobench.model.Warning;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user's server turned out to do, before any load.
 *
 * @param faults each as a phrase, by the rule that it breaks
 * @param fits by the names of the scenarios
 */
public record Survey(Map<Basic, String> faults, Map<String, Fit> fits) {
  /** Of a built-in server, and of one that did not start. */
  public static final Survey NONE = new Survey(Map.of(), Map.of());

  public static Survey of(Target server, String namedPath, List<Scenario> scenarios) {
    Optional<String> page = BasicChecks.helloPage(server, namedPath);
    Map<Basic, String> faults = new EnumMap<>(Basic.class);
    BasicChecks.run(server, page.orElse(namedPath))
        .forEach((basic, fault) -> fault.ifPresent(found -> faults.put(basic, found)));
    Map<String, Fit> fits = new HashMap<>();
    for (Scenario scenario : scenarios) {
      fits.put(
          scenario.name(),
          Fit.find(server, page.orElse(namedPath.equals("/") ? "/hello" : namedPath), scenario));
    }
    return new Survey(faults, fits);
  }

  public Fit fit(Scenario scenario) {
    return fits.getOrDefault(scenario.name(), Fit.as(scenario));
  }

  /** Whether a fault that the row shows explains why some requests fail. */
  public boolean explainsErrors() {
    return !Collections.disjoint(
        faults.keySet(),
        List.of(Basic.READS_REQUEST, Basic.LENGTH, Basic.GIVES_LENGTH, Basic.ANNOUNCES_CLOSE));
  }

  public boolean sendsSurplus() {
    return faults.getOrDefault(Basic.LENGTH, "").startsWith(BasicChecks.SURPLUS);
  }

  /** Serving one client at a time is a model, and no fault. */
  public List<Warning> warnings(Scenario scenario) {
    return Stream.concat(
            faults.entrySet().stream()
                .filter(fault -> fault.getKey() != Basic.SEVERAL_AT_ONCE)
                .map(Map.Entry::getValue),
            fit(scenario).fault().stream())
        .map(fault -> new Warning(Warning.Kind.CONTRACT_FAULT, Map.of("fault", fault)))
        .toList();
  }
}
