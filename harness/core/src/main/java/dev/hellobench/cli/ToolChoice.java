package dev.hellobench.cli;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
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
                          : Stream.of(LoadTools.named(name).name()));
      return new ToolChoice(names.distinct().toList(), Optional.empty());
    }
    LoadTool preferred = known.values().iterator().next();
    if (LoadTools.find(preferred).isPresent()) {
      return new ToolChoice(List.of(preferred.name()), Optional.empty());
    }
    for (LoadTool other : known.values()) {
      if (LoadTools.find(other).isPresent()) {
        String substitution =
            other.name() + " stands in, because " + LoadTools.notInstalled(preferred);
        return new ToolChoice(List.of(other.name()), Optional.of(substitution));
      }
    }
    // None is installed. Each will be skipped, and say how to get it.
    return new ToolChoice(List.copyOf(known.keySet()), Optional.empty());
  }
}
