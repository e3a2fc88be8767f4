package dev.hellobench.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Everything that a run is to measure.
 *
 * @param jvmArgs for every server, on top of the fixed flags
 * @param seed decides the order of the servers in each pass
 */
public record Plan(
    String suite,
    Preset preset,
    List<Contender> servers,
    List<Scenario> scenarios,
    List<String> tools,
    List<Integer> connections,
    Optional<Pacing> pacing,
    Timing timing,
    List<String> jvmArgs,
    long seed) {

  public Plan withTools(List<String> chosen) {
    return new Plan(
        suite, preset, servers, scenarios, chosen, connections, pacing, timing, jvmArgs, seed);
  }

  public Contender server(String name) {
    return Names.lookUp("server", name, Names.index(servers, Contender::name));
  }

  public Scenario scenario(String name) {
    return Names.lookUp("scenario", name, Names.index(scenarios, Scenario::name));
  }

  /** Each way of loading the servers, in the order of the report. */
  public List<Workload> workloads() {
    Set<Workload> workloads = new LinkedHashSet<>();
    for (String tool : tools) {
      for (Scenario scenario : scenarios) {
        connections.forEach(count -> workloads.addAll(workloads(scenario, tool, count)));
      }
    }
    return List.copyOf(workloads);
  }

  /** Only the built-in generator keeps a rate, so it takes over whatever needs one. */
  private List<Workload> workloads(Scenario scenario, String tool, int count) {
    if (!isPaced(scenario)) {
      return List.of(new Workload(scenario.name(), tool, count));
    }
    if (slo().isPresent()) {
      return List.of(new Workload(scenario.name(), Workload.BUILT_IN_TOOL, count));
    }
    return (rates().isEmpty() ? scenario.rate().stream() : rates().stream())
        .map(
            rate -> new Workload(scenario.name(), Workload.BUILT_IN_TOOL, count, Optional.of(rate)))
        .toList();
  }

  public boolean isPaced(Scenario scenario) {
    return pacing.isPresent() || scenario.rate().isPresent();
  }

  public List<Integer> rates() {
    return pacing.map(Pacing::rates).orElse(List.of());
  }

  public Optional<Duration> slo() {
    return pacing.flatMap(Pacing::slo);
  }

  public List<Trial> firstRound() {
    return passes(1).stream().flatMap(pass -> pass.trials().stream()).toList();
  }

  /**
   * The passes in the order of the run. Servers that are compared run close together and in a new
   * order each time, so that a machine that drifts favours none of them.
   */
  public List<Pass> passes() {
    return passes(timing.rounds());
  }

  private List<Pass> passes(int rounds) {
    Random random = new Random(seed);
    List<Pass> passes = new ArrayList<>();
    int number = 0;
    for (int round = 1; round <= rounds; round++) {
      for (Workload workload : workloads()) {
        List<Contender> order = new ArrayList<>(servers);
        Collections.shuffle(order, random);
        List<Trial> trials = new ArrayList<>();
        for (Contender server : order) {
          trials.add(new Trial(++number, server.name(), workload, round));
        }
        passes.add(new Pass(workload, round, trials));
      }
    }
    return passes;
  }
}
