package dev.hellobench.suite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.ServicePlan;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Part.Substitution;
import dev.hellobench.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything that a run is to measure.
 *
 * @param seed decides the order of the servers in each pass
 */
public record Plan(
    String suite,
    Preset preset,
    List<Part> parts,
    List<Claim> claims,
    long seed,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> description) {

  public Plan {
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("a plan has at least one part");
    }
  }

  public Plan withEachPart(UnaryOperator<Part> change) {
    return new Plan(suite, preset, parts.stream().map(change).toList(), claims, seed, description);
  }

  public boolean hasNamedParts() {
    return parts.get(0).name().isPresent();
  }

  public Part partOf(Workload workload) {
    return parts.stream()
        .filter(part -> part.name().equals(workload.part()))
        .findAny()
        .orElseThrow();
  }

  public List<ServerSpec> servers() {
    return ofAllParts(Part::servers);
  }

  public List<ServerSpec> serversAndServices() {
    return Stream.concat(servers().stream(), ofAllParts(Part::allServices).stream())
        .distinct()
        .toList();
  }

  /** The same for all parts that have the same services, so that they can share their servers. */
  public ServicePlan servicesOf(Part part) {
    if (part.services().isEmpty()) {
      return ServicePlan.NONE;
    }
    return new ServicePlan(
        part.allServices(),
        scenarios().stream()
            .flatMap(each -> each.phases().stream())
            .flatMap(phases -> phases.stalledServices().stream())
            .collect(toSet()));
  }

  public List<Scenario> scenarios() {
    return ofAllParts(Part::scenarios);
  }

  public List<Substitution> substitutions() {
    return ofAllParts(Part::substitutions);
  }

  /** Each way of loading the servers, in the order of the report. */
  public List<Workload> workloads() {
    return ofAllParts(Part::workloads);
  }

  /** The flags that the servers of all parts get. */
  public List<String> jvmArgs() {
    return parts.get(0).jvmArgs().stream()
        .filter(arg -> parts.stream().allMatch(part -> part.jvmArgs().contains(arg)))
        .toList();
  }

  public ServerSpec server(String name) {
    return named("server", name, Part::servers, ServerSpec::name);
  }

  /**
   * Beside a user's server, a built-in one is asked for its own hello page in place of the user's.
   */
  public Scenario scenarioFor(ServerSpec server, String name) {
    Scenario scenario = scenario(name);
    return server.own().isEmpty()
            && scenario.isUnknownPage()
            && servers().stream().anyMatch(other -> other.own().isPresent())
        ? scenario.at("/hello")
        : scenario;
  }

  public Scenario scenario(String name) {
    return named("scenario", name, Part::scenarios, Scenario::name);
  }

  public List<Trial> firstRound() {
    return passes(1).stream().flatMap(pass -> pass.trials().stream()).toList();
  }

  /**
   * The passes in the order of the run. Servers that are compared run close together and in a new
   * order each time, so that a machine that drifts favours none of them.
   */
  public List<Pass> passes() {
    return passes(parts.stream().mapToInt(part -> part.timing().rounds()).max().orElseThrow());
  }

  private List<Pass> passes(int rounds) {
    Random random = new Random(seed);
    List<Workload> workloads = inOrderOfMeasuring();
    List<Pass> passes = new ArrayList<>();
    int number = 0;
    for (int round = 1; round <= rounds; round++) {
      for (Workload workload : workloads) {
        Part part = partOf(workload);
        if (round <= part.roundsOf(workload)) {
          List<ServerSpec> order = new ArrayList<>(part.serversOf(workload));
          Collections.shuffle(order, random);
          List<Trial> trials = new ArrayList<>();
          for (ServerSpec server : order) {
            trials.add(new Trial(++number, server.name(), workload, round));
          }
          passes.add(new Pass(workload, round, trials));
        }
      }
    }
    return passes;
  }

  /** Those that can share a JVM stand together, the lighter first, so that it spoils no other. */
  private List<Workload> inOrderOfMeasuring() {
    Map<List<?>, List<Workload>> byJvm =
        workloads().stream()
            .collect(
                groupingBy(each -> List.of(each.part(), each.jvm()), LinkedHashMap::new, toList()));
    List<Scenario> all = scenarios();
    Function<Workload, Scenario> scenario = workload -> scenario(workload.scenario());
    Map<String, Integer> work = new HashMap<>();
    all.forEach(
        each ->
            work.put(
                each.name(),
                (int) all.stream().takeWhile(other -> !other.hasSameWorkAs(each)).count()));
    Comparator<Workload> order =
        Comparator.comparing(scenario.andThen(Scenario::waits))
            .thenComparing(workload -> workload.rate().isPresent())
            .thenComparing(workload -> requireNonNull(work.get(workload.scenario())))
            .thenComparing(scenario.andThen(each -> !each.keepAlive()))
            .thenComparing(scenario.andThen(Scenario::pipeline))
            .thenComparing(Workload::connections);
    return byJvm.values().stream().flatMap(alike -> alike.stream().sorted(order)).toList();
  }

  /** Called for each trial, so it must be fast. Hashes are cached, so they are compared first. */
  private <T> T named(
      String kind, String name, Function<Part, List<T>> items, Function<T, String> naming) {
    for (Part part : parts) {
      for (T item : items.apply(part)) {
        String its = naming.apply(item);
        if (its.hashCode() == name.hashCode() && its.equals(name)) {
          return item;
        }
      }
    }
    return Names.lookUp(kind, name, Names.index(ofAllParts(items), naming));
  }

  private <T> List<T> ofAllParts(Function<Part, List<T>> items) {
    return parts.stream().flatMap(part -> items.apply(part).stream()).distinct().toList();
  }

  /** One round of one workload: a trial for every server. */
  public record Pass(Workload workload, int round, List<Trial> trials) {}
}
