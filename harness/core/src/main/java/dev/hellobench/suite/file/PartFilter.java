package dev.hellobench.suite.file;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Applies --servers or --scenario to a suite with parts. Each part has its own servers and
 * scenarios, so the option filters them instead of replacing them.
 *
 * @param names gives the names that select an item
 */
record PartFilter<T>(Message kind, Optional<List<String>> wanted, Function<T, List<String>> names) {

  /** An entry is selected by its own name or by its model's. Added servers always stay. */
  static PartFilter<ServerSpec> ofServers(Choices commandLine, List<String> added) {
    return new PartFilter<>(
        Message.of("server"),
        commandLine
            .get(Setting.SERVERS)
            .map(named -> Stream.concat(named.stream(), added.stream()).toList()),
        server -> List.of(server.name(), server.model().name()));
  }

  static PartFilter<Scenario> ofScenarios(Choices commandLine) {
    return new PartFilter<>(
        Message.of("scenario"),
        commandLine.get(Setting.SCENARIOS),
        scenario -> List.of(scenario.name()));
  }

  List<T> of(List<T> items) {
    return items.stream()
        .filter(item -> wanted.isEmpty() || !Collections.disjoint(wanted.get(), names.apply(item)))
        .toList();
  }

  void requireAllAmong(List<T> items) {
    List<String> known =
        items.stream().flatMap(item -> names.apply(item).stream()).distinct().toList();
    for (String name : wanted.orElse(List.of())) {
      if (!known.contains(name)) {
        throw new UsageException(
            "no part of this run has the {0} '{1}'. Choose from: {2}.",
            kind, name, String.join(", ", known));
      }
    }
  }
}
