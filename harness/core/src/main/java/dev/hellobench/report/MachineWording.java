package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes a machine and the software on it. */
public final class MachineWording {
  private MachineWording() {}

  /** For example: Machine: AMD EPYC, 2 cores (shared by server and load tool), 8 GB, Linux. */
  public static String machine(Machine machine, Optional<String> useOfCores) {
    Message cores = Counts.cores(machine.cores());
    return tr(
        "Machine: {0}, {1}, {2} GB, {3}",
        machine.processor(),
        useOfCores.map(use -> Message.of("{0} ({1})", cores, use)).orElse(cores),
        gigabytes(machine),
        system(machine));
  }

  public static String system(Machine machine) {
    return machine.onBattery() ? tr("{0}, on battery", machine.system()) : machine.system();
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

  public static String java(JavaVersion jdk, List<String> flags) {
    return tr("Java: {0}, {1}", jdk.describe(), String.join(" ", flags));
  }

  /** A version, like the name of a limit, is stored as plain text that may be a phrase of ours. */
  public static String versions(List<Map<String, ?>> groups, Optional<String> commit) {
    Stream<String> versions =
        groups.stream()
            .flatMap(group -> group.entrySet().stream())
            .map(entry -> entry.getKey() + " " + entry.getValue());
    return tr(
        "Versions: {0}",
        Messages.clauses(
            Stream.concat(versions, commit.map(id -> tr("commit {0}", id)).stream()).toList()));
  }

  /** The JVM options that the harness inherited, and that no measured JVM got. */
  public static String removedOptions(Map<String, String> byVariable) {
    return tr(
        "Set in the environment, and removed for the measurement: {0}", variables(byVariable));
  }

  public static String variables(Map<String, String> values) {
    return values.entrySet().stream()
        .map(variable -> variable.getKey() + "=" + variable.getValue())
        .collect(joining("; "));
  }
}
