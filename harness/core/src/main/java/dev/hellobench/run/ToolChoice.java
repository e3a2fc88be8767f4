package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Home;
import dev.hellobench.host.Host;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.results.Dimension;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.Substitution;
import dev.hellobench.suite.Part.ToolCheck;
import dev.hellobench.suite.Part.ToolList;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which load tools each part of a plan uses on this machine. */
record ToolChoice(Home home, List<Host> loadHosts) {

  Plan applyTo(Plan asked) {
    asked.claims().stream()
        .flatMap(claim -> Stream.concat(Stream.of(claim.of()), claim.against().stream()))
        .flatMap(rows -> rows.where().getOrDefault(Dimension.TOOL, List.of()).stream())
        .forEach(LoadTools::named);
    return asked.withEachPart(this::applyTo);
  }

  /**
   * Says so where the built-in generator takes over a fixed rate from a tool that was asked for.
   */
  static Stream<String> takeovers(Plan asked) {
    return asked.parts().stream().flatMap(part -> takeover(part).stream()).distinct();
  }

  private static Optional<String> takeover(Part part) {
    List<String> names = spelledOut(part.tools().names());
    List<String> paced =
        part.scenarios().stream().filter(part::isPaced).map(Scenario::name).toList();
    if (paced.isEmpty() || names.isEmpty() || names.contains(Workload.BUILT_IN_TOOL)) {
      return Optional.empty();
    }
    return Optional.of(
        tr(
            "builtin measures {0}, because {1} cannot keep a fixed rate.",
            Messages.listed(paced), String.join(tr(" and "), names)));
  }

  private Part applyTo(Part part) {
    List<String> spares = spelledOut(part.tools().spares());
    List<Substitution> made = new ArrayList<>(part.substitutions());
    Set<String> names = new LinkedHashSet<>();
    for (String name : spelledOut(part.tools().names())) {
      Optional<String> standIn =
          spares.isEmpty() || isInstalled(name)
              ? Optional.empty()
              : spares.stream().filter(this::isInstalled).findFirst();
      standIn.ifPresent(any -> made.add(new Substitution(Message.verbatim(name), standIn)));
      names.add(standIn.orElse(name));
    }
    if (names.isEmpty()) {
      names.add(LoadTools.defaultFor(loadHosts).name());
    }
    Optional<ToolCheck> check =
        part.tools().check().filter(any -> loadHosts.size() == 1).map(this::withInstalledTools);
    return part.with(
        new ToolList(List.copyOf(names), part.tools().spares(), check), part.jvms(), made);
  }

  private ToolCheck withInstalledTools(ToolCheck check) {
    return new ToolCheck(check.server(), check.tools().stream().filter(this::isInstalled).toList());
  }

  private static List<String> spelledOut(List<String> names) {
    Set<String> tools = new LinkedHashSet<>();
    for (String name : names) {
      tools.addAll(
          name.equals("all") ? LoadTools.all().keySet() : Set.of(LoadTools.named(name).name()));
    }
    return List.copyOf(tools);
  }

  private boolean isInstalled(String name) {
    return LoadTools.named(name).installation().find(home.path(), loadHosts.get(0)).isPresent();
  }
}
