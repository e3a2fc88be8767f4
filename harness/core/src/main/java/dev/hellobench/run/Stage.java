package dev.hellobench.run;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.Plan.Pass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The passes of one round that one set of JVMs can serve. A budget takes or leaves them together.
 */
record Stage(List<Pass> passes) {
  /** In the order of the run. */
  static List<Stage> allOf(Plan plan) {
    Map<List<?>, List<Pass>> stages = new LinkedHashMap<>();
    for (Pass pass : plan.passes()) {
      stages.computeIfAbsent(sharedBy(pass, plan), any -> new ArrayList<>()).add(pass);
    }
    return stages.values().stream()
        .map(passes -> new Stage(calmFirst(passes, plan)))
        .sorted(
            Comparator.comparing((Stage stage) -> stage.placeIn(plan))
                .thenComparing(Stage::round, Comparator.reverseOrder()))
        .toList();
  }

  /** Scenarios that give the servers the same options share their JVMs, also across parts. */
  private static List<?> sharedBy(Pass pass, Plan plan) {
    Workload workload = pass.workload();
    Scenario scenario = plan.scenario(workload.scenario());
    Part part = plan.partOf(workload);
    return scenario.serverArgs().isPresent() && !part.isColdStart()
        ? List.of(pass.round(), scenario.serverArgs(), workload.jvm(), part.timing())
        : List.of(
            pass.round(), workload.part(), workload.jvm(), scenario.waits(), scenario.serverArgs());
  }

  /** After an overload or a stall, the servers have to be started again. */
  private static List<Pass> calmFirst(List<Pass> passes, Plan plan) {
    return passes.stream()
        .sorted(
            Comparator.comparing(
                pass ->
                    plan.scenario(pass.workload().scenario())
                        .phases()
                        .flatMap(Phases::disturbance)
                        .isPresent()))
        .toList();
  }

  /** Fewer rounds are spread over the run, so that a budget does not spend itself on them first. */
  private int placeIn(Plan plan) {
    Part part = plan.partOf(firstWorkload());
    return Math.max(
        round(), (round() - 1) * part.timing().rounds() / part.roundsOf(firstWorkload()));
  }

  int round() {
    return passes.get(0).round();
  }

  Workload firstWorkload() {
    return passes.get(0).workload();
  }

  /** The number of its first trial. */
  int number() {
    return passes.get(0).trials().get(0).number();
  }

  Stream<Trial> trials() {
    return passes.stream().flatMap(pass -> pass.trials().stream());
  }
}
