package dev.hellobench.gate;

import static java.util.stream.Collectors.joining;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.measure.ServicePlan;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.suite.Plan;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One way of loading both sides.
 *
 * @param name the scenario's, with whatever tells it from other loads of that scenario
 */
record GateLoad(
    String name, Scenario scenario, Workload workload, Duration timeout, ServicePlan services) {
  /**
   * The plan's scenarios, with their connections, rates and services. Its tools and JVMs are left
   * out.
   */
  static List<GateLoad> allOf(Plan plan) {
    List<Workload> workloads =
        plan.workloads().stream()
            .map(
                each ->
                    new Workload(
                        each.scenario(),
                        Workload.BUILT_IN_TOOL,
                        each.connections(),
                        each.rate(),
                        each.part(),
                        Optional.empty()))
            .distinct()
            .toList();
    return workloads.stream()
        .map(
            each ->
                new GateLoad(
                    nameOf(each, workloads),
                    plan.scenario(each.scenario()),
                    each,
                    plan.partOf(each).timing().timeout(),
                    plan.servicesOf(plan.partOf(each))))
        .toList();
  }

  private static String nameOf(Workload workload, List<Workload> all) {
    List<Workload> alike =
        all.stream().filter(other -> other.scenario().equals(workload.scenario())).toList();
    List<Function<Workload, String>> details =
        List.of(
            each -> each.part().orElse(""),
            each -> "c" + each.connections(),
            each -> each.rate().map(rate -> rate + "/s").orElse(""));
    return Stream.concat(
            Stream.of(workload.scenario()),
            details.stream()
                .filter(detail -> alike.stream().map(detail).distinct().count() > 1)
                .map(detail -> detail.apply(workload))
                .filter(text -> !text.isEmpty()))
        .collect(joining(", "));
  }

  GateCase caseOf(String server) {
    return GateCase.of(
        server, name, Optional.of(new GateCase.Load(workload.connections(), workload.rate())));
  }
}
