package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.importer.ImportWording;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.report.Wording;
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
import java.util.stream.Stream;

/** What a report says of how and where its run was made. */
public final class Conditions {
  private Conditions() {}

  static List<String> of(RunRecord record) {
    if (record.isImported()) {
      return ImportWording.conditions(record.imported());
    }
    Plan plan = record.plan();
    List<String> lines = new ArrayList<>(List.of(run(record), machine(record)));
    loadMachines(record).ifPresent(lines::add);
    lines.addAll(java(record));
    lines.add(versions(List.of(record.tools(), libraries(record)), record.commit()));
    plan.parts().stream()
        .filter(part -> part.name().isPresent())
        .forEach(part -> lines.add(part(part, record)));
    entries(plan).ifPresent(lines::add);
    record.inheritedJvmOptions().map(options -> inherited(options, record)).ifPresent(lines::add);
    plan.substitutions().stream().map(Wording::substitution).forEach(lines::add);
    return lines;
  }

  private static String run(RunRecord record) {
    Plan plan = record.plan();
    String preset = plan.preset().label();
    return plan.hasNamedParts()
        ? tr(
            "Run: suite {0}, preset {1}, seed {2}, started {3}",
            plan.suite(), preset, plan.seed(), record.started())
        : tr(
            "Run: suite {0}, preset {1}, {2}, seed {3}, started {4}",
            plan.suite(),
            preset,
            manner(plan.parts().get(0), record),
            plan.seed(),
            record.started());
  }

  private static String machine(RunRecord record) {
    String limits =
        record.machine().limits().entrySet().stream()
            .map(limit -> Wording.comma() + trFinished(limit.getKey()) + " " + limit.getValue())
            .collect(joining());
    return machine(record.machine(), tr(" ({0})", useOfCores(record)))
        + (record.plan().hasNamedParts() ? limits : "");
  }

  /** Machines of one kind are counted. */
  public static Optional<String> loadMachines(RunRecord record) {
    return record
        .loadMachines()
        .map(
            machines -> {
              Map<String, Integer> counts = new LinkedHashMap<>();
              machines.forEach(
                  machine ->
                      counts.merge(
                          Messages.clauses(
                              List.of(
                                  machine.processor(),
                                  Wording.count(machine.cores(), "core"),
                                  machine.system())),
                          1,
                          Integer::sum));
              return tr(
                  "Load from: {0}",
                  counts.entrySet().stream()
                      .map(kind -> kind.getValue() + " x " + kind.getKey())
                      .collect(joining("; ")));
            });
  }

  public static String useOfCores(RunRecord record) {
    if (record.plan().servers().stream().allMatch(server -> server.url().isPresent())) {
      return tr("the server was running already, here or elsewhere");
    }
    return record.loadMachines().isPresent() ? tr("for the server") : useOfCores(record.pinning());
  }

  public static String machine(Machine machine, Optional<Pinning> pinning) {
    return machine(machine, tr(" ({0})", useOfCores(pinning)));
  }

  public static String machine(Machine machine, String useOfCores) {
    return tr(
            "Machine: {0}, {1}, {2} GB, {3}",
            machine.processor(),
            Wording.count(machine.cores(), "core") + useOfCores,
            gigabytes(machine),
            machine.system())
        + (machine.onBattery() ? tr(", on battery") : "");
  }

  public static long gigabytes(Machine machine) {
    return Math.round(machine.memoryBytes() / (double) (1 << 30));
  }

  public static String useOfCores(Optional<Pinning> pinning) {
    return pinning
        .map(
            cores ->
                tr(
                    "server on {0}, load tool on {1}",
                    Pinning.list(cores.serverCores()), Pinning.list(cores.toolCores())))
        .orElse(tr("shared by server and load tool"));
  }

  /** Older runs stored every library of the build. */
  public static Map<String, String> libraries(RunRecord record) {
    return Libraries.usedIn(record.plan(), record.libraries());
  }

  /** A line for each set of flags. It names its servers, unless it is true of them all. */
  private static List<String> java(RunRecord record) {
    String compared =
        record.jdks().values().stream()
            .map(JavaVersion::describe)
            .collect(joining(Wording.comma()));
    List<String> lines = new ArrayList<>();
    new JavaSettings(record)
        .serversByFlags()
        .forEach(
            (flags, servers) -> {
              String line =
                  servers.size() == record.plan().servers().size()
                      ? java(record.jdk(), flags)
                      : tr(
                          "Java of {0}: {1}, {2}",
                          Messages.listed(servers),
                          record.jdk().describe(),
                          String.join(" ", flags));
              lines.add(line + (compared.isEmpty() ? "" : tr("; compared: {0}", compared)));
            });
    return lines;
  }

  public static String java(JavaVersion jdk, List<String> flags) {
    return tr("Java: {0}, {1}", jdk.describe(), String.join(" ", flags));
  }

  private static String inherited(Map<String, String> options, RunRecord record) {
    String variables =
        options.entrySet().stream()
            .map(variable -> variable.getKey() + "=" + variable.getValue())
            .collect(joining("; "));
    return record.plan().servers().stream().anyMatch(Conditions::hasItsOwnRuntime)
        ? tr("Inherited, and kept from all but a command or a URL: {0}", variables)
        : tr("Inherited, and kept from what was measured: {0}", variables);
  }

  private static boolean hasItsOwnRuntime(ServerSpec server) {
    return server.own().isPresent() && !server.runsOnOurJvm();
  }

  public static String versions(List<Map<String, String>> groups, Optional<String> commit) {
    return tr(
            "Versions: {0}",
            groups.stream()
                .flatMap(group -> group.entrySet().stream())
                .map(entry -> entry.getKey() + " " + trFinished(entry.getValue()))
                .collect(joining(Wording.comma())))
        + commit.map(id -> tr(", commit {0}", id)).orElse("");
  }

  private static String part(Part part, RunRecord record) {
    List<String> ownFlags = new ArrayList<>(part.jvmArgs());
    ownFlags.removeAll(record.plan().jvmArgs());
    return tr(
        "Part {0}:{1} ({2})",
        part.name().orElseThrow(),
        part.description().map(text -> Wording.space() + trFinished(text.strip())).orElse(""),
        manner(part, record)
            + (part.timing().warmUpLimit().isZero() ? tr(", no warm-up") : "")
            + (ownFlags.isEmpty() ? "" : Wording.comma() + String.join(" ", ownFlags)));
  }

  private static String manner(Part part, RunRecord record) {
    LoadStyle manner = part.manner();
    long seconds = part.timing().duration().toSeconds();
    String each =
        part.servers().stream().anyMatch(Conditions::hasItsOwnRuntime)
            ? tr("{0} s measured in each trial", seconds)
            : tr("{0} s measured in each fresh JVM", seconds);
    return manner
            .requests()
            .map(
                count ->
                    tr(
                        "{0} requests if the tool can count, and up to {1}",
                        Numbers.forPeople(count), each))
            .orElse(each)
        + (manner.pinned() || record.pinning().isEmpty() ? "" : tr(", all cores shared"))
        + manner
            .toolThreads()
            .map(count -> Wording.comma() + Wording.count(count, "tool thread"))
            .orElse("");
  }

  /** What the names stand for that the suite made up. */
  private static Optional<String> entries(Plan plan) {
    Stream<String> servers =
        plan.servers().stream()
            .filter(server -> !words(server).equals(List.of(server.name())))
            .map(
                server ->
                    defined(server.name(), words(server))
                        + (hasItsOwnRuntime(server)
                            ? tr(" (with its own runtime and flags)")
                            : ""));
    Stream<String> flags =
        plan.parts().stream()
            .flatMap(part -> part.jvms().stream())
            .flatMap(jvm -> jvm.flags().stream())
            .distinct()
            .filter(named -> !named.args().isEmpty())
            .map(named -> defined(named.name(), named.args()));
    return Optional.of(Stream.concat(servers, flags).collect(joining("; ")))
        .filter(text -> !text.isEmpty())
        .map(text -> tr("Names: {0}", text));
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
