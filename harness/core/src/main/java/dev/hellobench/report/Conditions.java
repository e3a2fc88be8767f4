package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.model.Contender;
import dev.hellobench.model.JavaVersion;
import dev.hellobench.model.Machine;
import dev.hellobench.model.Manner;
import dev.hellobench.model.Part;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Plan;
import dev.hellobench.model.RunRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a report says of how and where its run was made. */
final class Conditions {
  private Conditions() {}

  static List<String> of(RunRecord record) {
    Plan plan = record.plan();
    List<String> lines =
        new ArrayList<>(
            List.of(
                run(record),
                machine(record),
                java(record),
                versions(List.of(record.tools(), record.libraries()), record.commit())));
    plan.parts().stream()
        .filter(part -> part.name().isPresent())
        .forEach(part -> lines.add(part(part, record)));
    entries(plan).ifPresent(lines::add);
    plan.substitutions().stream().map(Wording::substitution).forEach(lines::add);
    return lines;
  }

  private static String run(RunRecord record) {
    Plan plan = record.plan();
    return "Run: suite "
        + plan.suite()
        + ", preset "
        + plan.preset().label()
        + (plan.hasNamedParts() ? "" : ", " + manner(plan.parts().get(0), record))
        + ", seed "
        + plan.seed()
        + ", started "
        + record.started();
  }

  private static String machine(RunRecord record) {
    String cores = record.pinning().map(Pinning::describe).orElse("shared by server and load tool");
    String limits =
        record.machine().limits().entrySet().stream()
            .map(limit -> ", " + limit.getKey() + " " + limit.getValue())
            .collect(joining());
    return machine(record.machine(), " (" + cores + ")")
        + (record.plan().hasNamedParts() ? limits : "");
  }

  static String machine(Machine machine, String useOfCores) {
    return "Machine: "
        + machine.processor()
        + ", "
        + Wording.count(machine.cores(), "core")
        + useOfCores
        + ", "
        + Math.round(machine.memoryBytes() / (double) (1 << 30))
        + " GB, "
        + machine.system()
        + (machine.onBattery() ? ", on battery" : "");
  }

  private static String java(RunRecord record) {
    String compared =
        record.jdks().values().stream().map(JavaVersion::describe).collect(joining(", "));
    return java(record.jdk(), record.jvmFlags())
        + (compared.isEmpty() ? "" : "; compared: " + compared);
  }

  static String java(JavaVersion jdk, List<String> flags) {
    return "Java: " + jdk.describe() + ", " + String.join(" ", flags);
  }

  static String versions(List<Map<String, String>> groups, Optional<String> commit) {
    return "Versions: "
        + groups.stream()
            .flatMap(group -> group.entrySet().stream())
            .map(entry -> entry.getKey() + " " + entry.getValue())
            .collect(joining(", "))
        + commit.map(id -> ", commit " + id).orElse("");
  }

  private static String part(Part part, RunRecord record) {
    List<String> ownFlags = new ArrayList<>(part.jvmArgs());
    ownFlags.removeAll(record.plan().jvmArgs());
    return "Part "
        + part.name().orElseThrow()
        + ": "
        + part.description().map(text -> text.strip() + " ").orElse("")
        + "("
        + manner(part, record)
        + (part.timing().warmUpLimit().isZero() ? ", no warm-up" : "")
        + (ownFlags.isEmpty() ? "" : ", " + String.join(" ", ownFlags))
        + ")";
  }

  private static String manner(Part part, RunRecord record) {
    Manner manner = part.manner();
    return manner
            .requests()
            .map(count -> Numbers.forPeople(count) + " requests if the tool can count, and up to ")
            .orElse("")
        + part.timing().duration().toSeconds()
        + " s measured in each fresh JVM"
        + (manner.pinned() || record.pinning().isEmpty() ? "" : ", all cores shared")
        + manner.toolThreads().map(count -> ", " + Wording.count(count, "tool thread")).orElse("");
  }

  /** What the names stand for that the suite made up. */
  private static Optional<String> entries(Plan plan) {
    Stream<String> servers =
        plan.servers().stream()
            .filter(server -> !words(server).equals(List.of(server.name())))
            .map(server -> defined(server.name(), words(server)));
    Stream<String> flags =
        plan.parts().stream()
            .flatMap(part -> part.jvms().stream())
            .flatMap(jvm -> jvm.flags().stream())
            .distinct()
            .filter(named -> !named.args().isEmpty())
            .map(named -> defined(named.name(), named.args()));
    return Optional.of(Stream.concat(servers, flags).collect(joining("; ")))
        .filter(text -> !text.isEmpty())
        .map(text -> "Names: " + text);
  }

  private static List<String> words(Contender server) {
    return Stream.of(List.of(server.model().name()), server.args(), server.jvmArgs())
        .flatMap(List::stream)
        .toList();
  }

  private static String defined(String name, List<String> words) {
    return name + " = " + String.join(" ", words);
  }
}
