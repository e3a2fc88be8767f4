package dev.hellobench.suite;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Pacing;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import java.time.Duration;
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
    List<Substitution> substitutions) {

  /** The same part with the tools and JVMs that are installed. */
  public Part with(List<String> toolNames, List<Jvm> otherJvms, List<Substitution> made) {
    return new Part(
        name,
        description,
        servers,
        scenarios,
        new ToolList(toolNames, tools.spares()),
        connections,
        otherJvms,
        pacing,
        timing,
        jvmArgs,
        loadStyle,
        made);
  }

  /** Each way of loading the servers, in the order of the report. */
  public List<Workload> workloads() {
    Set<Workload> workloads = new LinkedHashSet<>();

    for (String tool : tools.names()) {
      for (Scenario scenario : scenarios) {
        // Only the built-in generator can send at a fixed rate.
        String usedTool = isPaced(scenario) ? Workload.BUILT_IN_TOOL : tool;
        for (int count : connections) {
          for (Optional<Integer> rate : fixedRates(scenario)) {
            for (Optional<Jvm> jvm : eachOrNone(jvms)) {
              workloads.add(new Workload(scenario.name(), usedTool, count, rate, name, jvm));
            }
          }
        }
      }
    }
    return List.copyOf(workloads);
  }

  private List<Optional<Integer>> fixedRates(Scenario scenario) {
    if (slo().isPresent()) {
      return List.of(Optional.empty());
    }
    return rates().isEmpty() ? List.of(scenario.rate()) : eachOrNone(rates());
  }

  /** The values of one dimension. If there are none, it has the one value "not set". */
  public static <T> List<Optional<T>> eachOrNone(List<T> values) {
    return values.isEmpty()
        ? List.of(Optional.empty())
        : values.stream().map(Optional::of).toList();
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

  /**
   * The load tools of a part.
   *
   * @param names empty if no tool was chosen
   * @param spares the first of these that is installed replaces a missing tool
   */
  public record ToolList(List<String> names, List<String> spares) {}

  /**
   * A tool or a JDK that a suite asks for but that is not installed.
   *
   * @param standIn what is used instead; empty if it is left out
   */
  public record Substitution(Message missing, Optional<String> standIn) {}
}
