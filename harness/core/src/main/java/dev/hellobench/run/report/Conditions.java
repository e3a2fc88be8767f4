package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.report.Counts;
import dev.hellobench.report.Doubts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.run.store.Libraries;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What a report says of how and where its run was made. */
public final class Conditions {
  private Conditions() {}

  static List<String> of(RunRecord record) {

    Plan plan = record.plan();
    List<String> lines = new ArrayList<>(List.of(run(record), machine(record)));
    loadMachines(record).ifPresent(lines::add);
    lines.addAll(java(record));
    lines.add(MachineWording.versions(List.of(record.tools(), libraries(record)), record.commit()));
    plan.parts().stream()
        .filter(part -> part.name().isPresent())
        .forEach(part -> lines.add(part(part, record)));
    entries(plan).ifPresent(lines::add);
    plan.parts().stream()
        .flatMap(part -> part.liveData().stream())
        .distinct()
        .forEach(
            size ->
                lines.add(
                    tr(
                        "Live data: an agent in each server keeps {0} alive. It allocates 1 GB for"
                            + " each second of the server's CPU time, and a tenth of that replaces"
                            + " live data.",
                        size.label())));
    plan.parts().stream()
        .flatMap(part -> part.allServices().stream())
        .distinct()
        .forEach(service -> lines.add(tr("Service: {0}", defined(service.name(), words(service)))));
    for (Scenario scenario : plan.scenarios()) {
      if (plan.servers().stream()
          .anyMatch(server -> !plan.scenarioFor(server, scenario.name()).equals(scenario))) {
        lines.add(
            tr("The built-in servers have no {0}, so they are asked for /hello.", scenario.path()));
      }
      scenario
          .serverArgs()
          .ifPresent(
              args ->
                  lines.add(tr("Servers under {0}: {1}", scenario.name(), String.join(" ", args))));
    }
    record.inheritedJvmOptions().map(options -> inherited(options, record)).ifPresent(lines::add);
    plan.substitutions().stream().map(Doubts::substitution).forEach(lines::add);
    return lines;
  }

  private static String run(RunRecord record) {
    Plan plan = record.plan();
    String preset = plan.preset().label();
    if (plan.hasNamedParts()) {
      return tr(
          "Run: suite {0}, preset {1}, seed {2}, started {3}",
          plan.suite(), preset, plan.seed(), record.started());
    }
    return tr(
        "Run: suite {0}, preset {1}, {2}, seed {3}, started {4}",
        plan.suite(),
        preset,
        loadStyle(plan.parts().get(0), record),
        plan.seed(),
        record.started());
  }

  private static String machine(RunRecord record) {
    List<String> parts = new ArrayList<>();
    parts.add(MachineWording.machine(record.machine(), Optional.of(useOfCores(record))));
    if (record.plan().hasNamedParts()) {
      record.machine().limits().forEach((name, value) -> parts.add(trDeclared(name) + " " + value));
    }
    return Messages.clauses(parts);
  }

  /** Machines of one kind are counted. */
  public static Optional<String> loadMachines(RunRecord record) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Machine machine : record.loadMachines().orElse(List.of())) {
      String cores = Counts.cores(machine.cores()).text();
      counts.merge(
          Messages.clauses(List.of(machine.processor(), cores, machine.system())), 1, Integer::sum);
    }
    StringJoiner kinds = new StringJoiner("; ");
    counts.forEach((kind, count) -> kinds.add(count + " x " + kind));
    return record.loadMachines().map(any -> tr("Load from: {0}", kinds));
  }

  public static String useOfCores(RunRecord record) {
    if (record.plan().servers().stream().allMatch(server -> server.url().isPresent())) {
      return tr("the server was running already, here or elsewhere");
    }
    return record.loadMachines().isPresent()
        ? tr("for the server")
        : MachineWording.useOfCores(record.pinning());
  }

  /** A stored run may list libraries that none of its servers used. */
  public static Map<String, String> libraries(RunRecord record) {
    return Libraries.usedIn(record.plan(), record.libraries());
  }

  /** A line for each set of flags. It names its servers, unless it is true of them all. */
  private static List<String> java(RunRecord record) {
    String compared =
        Messages.clauses(record.jdks().values().stream().map(JavaVersion::describe).toList());
    Map<List<String>, List<ServerSpec>> byFlags =
        record.plan().servers().stream()
            .filter(ServerSpec::runsOnOurJvm)
            .collect(groupingBy(new JavaSettings(record)::flagsOf, LinkedHashMap::new, toList()));
    List<String> lines = new ArrayList<>();
    byFlags.forEach(
        (flags, servers) -> {
          String names = Messages.listed(servers.stream().map(ServerSpec::name).toList());
          String jdk = record.jdk().describe();
          String line =
              servers.size() == record.plan().servers().size()
                  ? MachineWording.java(record.jdk(), flags)
                  : tr("Java of {0}: {1}, {2}", names, jdk, String.join(" ", flags));
          lines.add(compared.isEmpty() ? line : tr("{1}; compared: {0}", compared, line));
        });
    return lines;
  }

  private static String inherited(Map<String, String> options, RunRecord record) {
    return record.plan().servers().stream().anyMatch(Conditions::hasItsOwnRuntime)
        ? tr(
            "Set in the environment, and removed for all servers except a command or a URL: {0}",
            MachineWording.variables(options))
        : MachineWording.removedOptions(options);
  }

  private static boolean hasItsOwnRuntime(ServerSpec server) {
    return server.own().isPresent() && !server.runsOnOurJvm();
  }

  private static String part(Part part, RunRecord record) {
    List<String> ownFlags = new ArrayList<>(part.jvmArgs());
    ownFlags.removeAll(record.plan().jvmArgs());
    List<String> facts = new ArrayList<>(List.of(loadStyle(part, record)));
    if (part.timing().warmUpLimit().isZero()) {
      facts.add(tr("no warm-up"));
    }
    if (!ownFlags.isEmpty()) {
      facts.add(String.join(" ", ownFlags));
    }
    String name = part.name().orElseThrow();
    String setUp = Messages.clauses(facts);
    return part.description()
        .map(text -> tr("Part {0}: {1} ({2})", name, trDeclared(text.strip()), setUp))
        .orElse(tr("Part {0}: ({1})", name, setUp));
  }

  private static String loadStyle(Part part, RunRecord record) {
    LoadStyle loadStyle = part.loadStyle();
    long seconds = part.timing().duration().toSeconds();
    String each =
        part.servers().stream().anyMatch(Conditions::hasItsOwnRuntime)
            ? tr("{0} s measured in each trial", seconds)
            : tr("{0} s measured in each fresh JVM", seconds);
    if (loadStyle.requests().isPresent()) {
      String count = Numbers.forPeople(loadStyle.requests().get());
      each = tr("{0} requests if the tool can count, and up to {1}", count, each);
    }
    if (part.scenarios().stream()
        .allMatch(scenario -> scenario.phases().isPresent() || scenario.hold().isPresent())) {
      each = tr("each scenario sets its own time");
    }
    List<String> facts = new ArrayList<>(List.of(each));
    if (!loadStyle.pinned() && record.pinning().isPresent()) {
      facts.add(tr("all cores shared"));
    }
    loadStyle.toolThreads().ifPresent(count -> facts.add(Counts.toolThreads(count).text()));
    return Messages.clauses(facts);
  }

  /** What the names stand for that the suite made up. */
  private static Optional<String> entries(Plan plan) {
    StringJoiner names = new StringJoiner("; ");
    for (ServerSpec server : plan.servers()) {
      if (!words(server).equals(List.of(server.name()))) {
        String runtime = hasItsOwnRuntime(server) ? tr(" (with its own runtime and flags)") : "";
        names.add(defined(server.name(), words(server)) + runtime);
      }
    }
    plan.parts().stream()
        .flatMap(part -> part.jvms().stream())
        .flatMap(jvm -> jvm.flags().stream())
        .distinct()
        .filter(named -> !named.args().isEmpty())
        .forEach(named -> names.add(defined(named.name(), named.args())));
    return names.length() == 0 ? Optional.empty() : Optional.of(tr("Names: {0}", names.toString()));
  }

  public static List<String> words(ServerSpec server) {
    return Stream.of(
            server.own().map(OwnServer::target).orElse(List.of(server.model().name())),
            server.args(),
            server.jvmArgs())
        .flatMap(List::stream)
        .toList();
  }

  private static String defined(String name, List<String> words) {
    return name + " = " + String.join(" ", words);
  }
}
