package dev.hellobench.gate;

import dev.hellobench.gate.build.Build;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Works out the cases from what was asked for, and what the two builds have. */
record GateCases(GateRequest request, Sides<Build> builds) {
  List<GateCase> cases() throws IOException {
    List<GateCase> cases = new ArrayList<>();
    for (String server : servers()) {
      for (GateLoad load : request.loads()) {
        GateCase gateCase = load.caseOf(server);
        cases.add(obstacle(server, load.scenario()).map(gateCase::with).orElse(gateCase));
      }
    }
    return cases;
  }

  private List<String> servers() throws IOException {
    Set<String> known = new TreeSet<>();
    for (Side side : Side.values()) {
      Build build = builds.of(side);
      if (build.soleServer().isEmpty() && build.servers().isEmpty()) {
        throw new UsageException(
            "--{0}: '{1}' is not a hellobench checkout. For a server of your own, name its jar with"
                + " --artifact, such as target/app.jar.",
            side.label(), request.sides().of(side).given());
      }
      known.addAll(build.soleServer().isEmpty() ? build.servers() : List.of());
    }
    Optional<String> sole = builds.candidate().soleServer().or(builds.baseline()::soleServer);
    if (sole.isPresent() && request.servers().size() > 1) {
      throw new UsageException("a jar is one server. Give --servers one name, or leave it out.");
    }
    List<String> servers =
        request.servers().isEmpty()
            ? sole.map(List::of).orElse(List.copyOf(known))
            : request.servers();
    for (String server : servers) {
      if (!known.isEmpty() && !known.contains(server)) {
        throw new UsageException("--servers: {0}", Names.unknown("server", server, known));
      }
    }
    return servers;
  }

  private Optional<GateProblem> obstacle(String server, Scenario scenario) throws IOException {
    if (!builds.baseline().has(server)) {
      return Optional.of(GateProblem.of(GateProblem.Kind.NEW, Message.of("")));
    }
    if (!builds.candidate().has(server)) {
      return Optional.of(GateProblem.of(GateProblem.Kind.REMOVED, Message.of("")));
    }
    return Stream.of(Side.values())
        .flatMap(side -> request.obstacle(side, server, scenario).stream())
        .findFirst()
        .map(reason -> GateProblem.of(GateProblem.Kind.SKIPPED, reason));
  }
}
