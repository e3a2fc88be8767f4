package dev.hellobench.cli;

import static java.util.stream.Collectors.joining;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.load.Wrk;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.Workload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The load tools that a run uses.
 *
 * @param substitution says so if the built-in generator stands in for a tool that was asked for
 */
record ToolChoice(List<String> names, Optional<String> substitution) {

  static ToolChoice of(Plan asked, Home home) {
    Map<String, LoadTool> known = LoadTools.all();
    if (asked.tools().isEmpty()) {
      LoadTool wrk = new Wrk();
      return new ToolChoice(
          List.of(wrk.find(home.path()).isPresent() ? wrk.name() : Workload.BUILT_IN_TOOL),
          Optional.empty());
    }
    List<String> names =
        asked.tools().stream()
            .flatMap(
                name ->
                    name.equals("all")
                        ? known.keySet().stream()
                        : Stream.of(LoadTools.named(name).name()))
            .distinct()
            .toList();
    String paced =
        asked.scenarios().stream()
            .filter(asked::isPaced)
            .map(Scenario::name)
            .collect(joining(", "));
    return new ToolChoice(
        names,
        paced.isEmpty() || names.contains(Workload.BUILT_IN_TOOL)
            ? Optional.empty()
            : Optional.of(
                "builtin stands in for "
                    + paced
                    + ", because "
                    + String.join(" and ", names)
                    + " cannot keep a fixed rate."));
  }
}
