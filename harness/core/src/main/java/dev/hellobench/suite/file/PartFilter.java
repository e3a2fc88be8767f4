package dev.hellobench.suite.file;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.UsageException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The servers or scenarios that the command line names for a suite with parts. Each part has its
 * own, so the names choose among those instead of replacing them.
 *
 * @param names those that an item answers to
 */
record PartFilter<T>(String kind, Optional<List<String>> wanted, Function<T, List<String>> names) {

  /**
   * A server entry also answers to the name of the server that it starts. Added ones always stay.
   */
  static PartFilter<ServerSpec> ofServers(Choices commandLine, List<String> added) {
    return new PartFilter<>(
        "server",
        commandLine.servers().map(named -> Stream.concat(named.stream(), added.stream()).toList()),
        server -> List.of(server.name(), server.model().name()));
  }

  static PartFilter<Scenario> ofScenarios(Choices commandLine) {
    return new PartFilter<>(
        "scenario", commandLine.scenarios(), scenario -> List.of(scenario.name()));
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
            "no part of this run has the "
                + kind
                + " '"
                + name
                + "'. Choose from: "
                + String.join(", ", known)
                + ".");
      }
    }
  }
}
