package dev.hellobench.cli;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.run.Rig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The load tools that a run uses.
 *
 * @param substitution says so if another tool stands in for the default one
 */
record ToolChoice(List<String> names, Optional<String> substitution) {

  static ToolChoice of(List<String> asked) {
    Map<String, LoadTool> known = LoadTools.all();
    if (!asked.isEmpty()) {
      Stream<String> names =
          asked.stream()
              .flatMap(
                  name ->
                      name.equals("all")
                          ? known.keySet().stream()
                          : Stream.of(Rig.tool(name).name()));
      return new ToolChoice(names.distinct().toList(), Optional.empty());
    }
    LoadTool preferred = known.values().iterator().next();
    LoadTool chosen =
        known.values().stream()
            .filter(tool -> LoadTools.find(tool).isPresent())
            .findFirst()
            .orElse(null);
    if (chosen == null) {
      return new ToolChoice(
          List.copyOf(known.keySet()), Optional.empty()); // Each will say how to get it.
    }
    Optional<String> substitution =
        Optional.of(chosen.name() + " stands in, because " + LoadTools.notInstalled(preferred));
    return new ToolChoice(
        List.of(chosen.name()),
        substitution.filter(text -> !chosen.name().equals(preferred.name())));
  }
}
