package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.toMap;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.report.MachineWording;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Collects what differs between the records of two runs. */
public final class RunDifferences {
  private final Sides<RunRecord> runs;
  private final BiFunction<String, Sides<String>, String> wording;
  private final List<String> found = new ArrayList<>();

  /** The {@code wording} makes a line from what differs and its two values. */
  public RunDifferences(Sides<RunRecord> runs, BiFunction<String, Sides<String>, String> wording) {
    this.runs = runs;
    this.wording = wording;
  }

  /** What has changed since a run began. A new commit alone changes nothing that is measured. */
  public static List<String> since(RunRecord begun, RunRecord now) {
    RunDifferences all =
        new RunDifferences(
            new Sides<>(begun, now),
            (what, values) ->
                tr("{0}: was {1}, is now {2}", what, values.baseline(), values.candidate()));
    all.noteMachines();
    all.note("JDK", all.runs.map(run -> run.jdk().describe()));
    all.note(tr("JVM flags"), all.runs.map(run -> String.join(" ", run.jvmFlags())));
    all.noteVersions();
    all.noteEach(
        all.runs.map(run -> run.builds().orElse(Map.of())), name -> tr("Build of {0}", name));
    return all.found();
  }

  public List<String> found() {
    return found.stream().distinct().toList();
  }

  public void noteMachines() {
    Sides<Machine> machines = runs.map(RunRecord::machine);
    note(
        tr("Processor"),
        machines.map(machine -> machine.processor() + " " + machine.architecture()));
    note(tr("Cores"), machines.map(machine -> Integer.toString(machine.cores())));
    note(tr("Memory"), machines.map(machine -> MachineWording.gigabytes(machine) + " GB"));
    note(tr("System"), machines.map(MachineWording::system));
    noteEach(machines.map(Machine::limits), Messages::trDeclared);
    note(tr("Use of the cores"), runs.map(Conditions::useOfCores));
    note(tr("Load hosts"), runs.map(run -> Conditions.loadMachines(run).orElse("")));
  }

  public void noteVersions() {
    note(
        tr("Compared JDKs"),
        runs.map(
            run ->
                Messages.listed(run.jdks().values().stream().map(JavaVersion::describe).toList())));
    // In English, as an older run has no translation, and would seem to differ.
    noteEach(runs.map(run -> inEnglish(run.tools())), name -> name);
    // A library that only one of the runs has is in no server that is compared.
    Sides<Map<String, String>> libraries = runs.map(Conditions::libraries);
    libraries.baseline().keySet().stream()
        .filter(libraries.candidate()::containsKey)
        .sorted()
        .forEach(name -> note(name, libraries.map(versions -> versions.getOrDefault(name, ""))));
  }

  private static Map<String, String> inEnglish(Map<String, Message> versions) {
    return versions.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, each -> each.getValue().english()));
  }

  private void noteEach(Sides<Map<String, String>> values, UnaryOperator<String> naming) {
    for (String name :
        values.both().flatMap(each -> each.keySet().stream()).distinct().sorted().toList()) {
      note(naming.apply(name), values.map(each -> each.getOrDefault(name, "")));
    }
  }

  public void note(String what, Sides<String> values) {
    if (values.differ()) {
      found.add(wording.apply(what, values.map(value -> value.isEmpty() ? "-" : value)));
    }
  }
}
