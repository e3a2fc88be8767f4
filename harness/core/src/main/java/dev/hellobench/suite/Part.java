package dev.hellobench.suite;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Pacing;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Servers that are all loaded in the same ways. An experiment has several, such as the classic
 * set-up and a fair one; any other suite is one part without a name.
 *
 * @param jvms the JVMs to compare; empty if only the run's own JVM is used
 * @param jvmArgs for every server, in addition to the fixed flags
 * @param liveData how much an agent in each server keeps alive
 * @param direct the server that is a backend without a gateway. The others are gateways
 */
public record Part(
    Optional<String> name,
    Optional<String> description,
    List<ServerSpec> servers,
    List<Scenario> scenarios,
    ToolList tools,
    List<Integer> connections,
    List<Jvm> jvms,
    Optional<Pacing> pacing,
    Timing timing,
    List<String> jvmArgs,
    @JsonProperty("manner") LoadStyle loadStyle,
    List<Substitution> substitutions,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<ServerSpec>> services,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<MemorySize> liveData,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> direct) {

  public List<ServerSpec> allServices() {
    return services.orElse(List.of());
  }

  /** The same part with the tools and JVMs that are installed. */
  public Part with(ToolList otherTools, List<Jvm> otherJvms, List<Substitution> made) {
    return with(otherTools, otherJvms, made, services);
  }

  public Part withServices(List<ServerSpec> others) {
    return with(tools, jvms, substitutions, Optional.of(others));
  }

  private Part with(
      ToolList otherTools,
      List<Jvm> otherJvms,
      List<Substitution> made,
      Optional<List<ServerSpec>> otherServices) {
    return new Part(
        name,
        description,
        servers,
        scenarios,
        otherTools,
        connections,
        otherJvms,
        pacing,
        timing,
        jvmArgs,
        loadStyle,
        made,
        otherServices,
        liveData,
        direct);
  }

  /** Each way of loading the servers, in the order of the report. */
  public List<Workload> workloads() {
    Set<Workload> workloads = new LinkedHashSet<>();
    for (String tool : tools.names()) {
      scenarios.forEach(scenario -> workloads.addAll(workloadsOf(scenario, tool)));
    }
    for (String tool : tools.check().map(ToolCheck::tools).orElse(List.of())) {
      workloads.add(workloadsOf(scenarios.get(0), tool).get(0));
    }
    return List.copyOf(workloads);
  }

  private List<Workload> workloadsOf(Scenario scenario, String tool) {
    // Only the built-in generator can send at a fixed rate.
    String usedTool = isPaced(scenario) ? Workload.BUILT_IN_TOOL : tool;
    List<Workload> workloads = new ArrayList<>();
    // Phases and held requests open as many connections as they need, so one number will do.
    boolean opensItsOwn = scenario.phases().isPresent() || scenario.hold().isPresent();
    for (int count :
        scenario
            .connections()
            .map(List::of)
            .orElse(opensItsOwn ? connections.subList(0, 1) : connections)) {
      for (Optional<Integer> rate : fixedRates(scenario)) {
        for (Optional<Jvm> jvm : eachOrNone(jvms)) {
          workloads.add(new Workload(scenario.name(), usedTool, count, rate, name, jvm));
        }
      }
    }
    return workloads;
  }

  /** Whether the workload only repeats one row with another tool, to see if the tools agree. */
  public boolean isToolCheck(Workload workload) {
    return !tools.names().contains(workload.tool())
        && tools.check().filter(check -> check.tools().contains(workload.tool())).isPresent();
  }

  public List<ServerSpec> serversOf(Workload workload) {
    Optional<String> only =
        tools.check().filter(any -> isToolCheck(workload)).map(ToolCheck::server);
    return servers.stream().filter(server -> only.map(server.name()::equals).orElse(true)).toList();
  }

  /** The most rounds of that workload. A budget may allow fewer. */
  public int roundsOf(Workload workload) {
    if (isToolCheck(workload)) {
      return 1;
    }
    boolean waits =
        scenarios.stream()
            .anyMatch(each -> each.name().equals(workload.scenario()) && each.waits());
    return Math.min(
        timing.rounds(), timing.waitingRounds().filter(any -> waits).orElse(timing.rounds()));
  }

  private List<Optional<Integer>> fixedRates(Scenario scenario) {
    if (slo().isPresent()) {
      return List.of(Optional.empty());
    }
    return rates().isEmpty()
        ? List.of(scenario.phases().map(Phases::meanRate).or(scenario::rate))
        : eachOrNone(rates());
  }

  /** The values of one dimension. If there are none, it has the one value "not set". */
  public static <T> List<Optional<T>> eachOrNone(List<T> values) {
    return values.isEmpty()
        ? List.of(Optional.empty())
        : values.stream().map(Optional::of).toList();
  }

  /**
   * As in the classic part of an experiment: one server at a time, and a fresh one for each row.
   */
  public boolean isColdStart() {
    return timing.warmUpLimit().isZero() && (name.isPresent() || !loadStyle.pinned());
  }

  public boolean isPaced(Scenario scenario) {
    return pacing.isPresent() || scenario.rate().isPresent() || scenario.phases().isPresent();
  }

  public List<Integer> rates() {
    return pacing.map(Pacing::rates).orElse(List.of());
  }

  public Optional<Duration> slo() {
    return pacing.flatMap(Pacing::slo);
  }

  /**
   * The load tools of a part.
   *
   * @param names empty if no tool was chosen
   * @param spares the first of these that is installed replaces a missing tool
   */
  public record ToolList(
      List<String> names,
      List<String> spares,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<ToolCheck> check) {}

  /** Each of these tools measures that server once, under the first scenario. */
  public record ToolCheck(String server, List<String> tools) {
    public static final List<String> TOOLS = List.of("wrk", "ab", "sb");
  }

  /**
   * A tool or a JDK that a suite asks for but that is not installed.
   *
   * @param standIn what is used instead; empty if it is left out
   */
  public record Substitution(Message missing, Optional<String> standIn) {}
}
