package dev.hellobench.suite;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.UsageException;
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
record Narrowing<T>(String kind, Optional<List<String>> wanted, Function<T, List<String>> names) {

  /**
   * A server entry also answers to the name of the server that it starts. Added ones always stay.
   */
  static Narrowing<Contender> ofServers(Choices commandLine, List<String> added) {
    return new Narrowing<>(
        "server",
        commandLine.servers().map(named -> Stream.concat(named.stream(), added.stream()).toList()),
        server -> List.of(server.name(), server.model().name()));
  }

  static Narrowing<Scenario> ofScenarios(Choices commandLine) {
    return new Narrowing<>(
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
