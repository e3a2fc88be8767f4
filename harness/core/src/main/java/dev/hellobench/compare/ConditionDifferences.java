package dev.hellobench.compare;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Row;
import dev.hellobench.run.report.Conditions;
import dev.hellobench.run.report.JavaSettings;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Part;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** What differs between the conditions of two runs, and so may explain any change. */
public final class ConditionDifferences {
  private final Sides<RunRecord> runs;
  private final BiFunction<String, Sides<String>, String> wording;
  private final List<String> found = new ArrayList<>();

  private ConditionDifferences(
      Sides<RunRecord> runs, BiFunction<String, Sides<String>, String> wording) {
    this.runs = runs;
    this.wording = wording;
  }

  /** What has changed since a run began. A new commit alone changes nothing that is measured. */
  public static List<String> since(RunRecord begun, RunRecord now) {
    ConditionDifferences all =
        new ConditionDifferences(
            new Sides<>(begun, now),
            (what, values) ->
                tr("{0}: was {1}, is now {2}", what, values.baseline(), values.candidate()));
    all.noteMachines();
    all.note("JDK", all.runs.map(run -> run.jdk().describe()));
    all.note(tr("JVM flags"), all.runs.map(run -> String.join(" ", run.jvmFlags())));
    all.noteVersions();
    all.noteEach(
        all.runs.map(run -> run.builds().orElse(Map.of())), name -> tr("Build of {0}", name));
    return all.found;
  }

  public static List<String> of(RowPairs compared) {
    ConditionDifferences all =
        new ConditionDifferences(
            compared.runs().map(Summary::record),
            (what, values) ->
                tr("{0}: {1} in A; {2} in B", what, values.baseline(), values.candidate()));
    if (all.runs.both().anyMatch(RunRecord::isImported)) {
      all.found.add(tr("The machine, the JDK and the flags of an imported run are unknown."));
    } else {
      all.noteMachines();
      compared.matched().forEach(all::noteJava);
      all.noteVersions();
      all.note(tr("Commit"), all.runs.map(run -> run.commit().orElse("")));
      all.note(tr("Preset"), all.runs.map(run -> run.plan().preset().label()));
      compared.matched().forEach(all::noteSetUp);
    }
    compared
        .matched()
        .forEach(rows -> all.note(tr("Load tool"), rows.map(row -> row.workload().tool())));
    return all.found.stream().distinct().toList();
  }

  private void noteMachines() {
    Sides<Machine> machines = runs.map(RunRecord::machine);
    note(
        tr("Processor"),
        machines.map(machine -> machine.processor() + " " + machine.architecture()));
    note(tr("Cores"), machines.map(machine -> Integer.toString(machine.cores())));
    note(tr("Memory"), machines.map(machine -> Conditions.gigabytes(machine) + " GB"));
    note(
        tr("System"),
        machines.map(
            machine -> machine.system() + (machine.onBattery() ? tr(", on battery") : "")));
    noteEach(machines.map(Machine::limits));
    note(tr("Use of the cores"), runs.map(Conditions::useOfCores));
    note(tr("Load hosts"), runs.map(run -> Conditions.loadMachines(run).orElse("")));
  }

  /** Of a command or a URL, the JDK and the flags are not known. */
  private void noteJava(Sides<Row> rows) {
    Sides<ServerSpec> servers = runs.map(run -> run.plan().server(rows.baseline().server()));
    if (servers.both().allMatch(ServerSpec::runsOnOurJvm)) {
      note("JDK", runs.map(run -> run.jdk().describe()));
      note(
          tr("JVM flags"),
          Sides.each(
              side -> String.join(" ", new JavaSettings(runs.of(side)).flagsOf(servers.of(side)))));
      noteFurtherFlags(rows);
    }
  }

  private void noteFurtherFlags(Sides<Row> rows) {
    note(
        tr("Further JVM flags"),
        Sides.each(
            side ->
                partOf(rows, side).jvmArgs().stream()
                    .filter(flag -> !runs.of(side).jvmFlags().contains(flag))
                    .collect(joining(" "))));
  }

  private Part partOf(Sides<Row> rows, Side side) {
    return runs.of(side).plan().partOf(rows.of(side).workload());
  }

  private void noteVersions() {
    note(
        tr("Compared JDKs"),
        runs.map(
            run ->
                Messages.listed(run.jdks().values().stream().map(JavaVersion::describe).toList())));
    noteEach(runs.map(RunRecord::tools));
    // A library that only one of the runs has is in no server that is compared.
    Sides<Map<String, String>> libraries = runs.map(Conditions::libraries);
    libraries.baseline().keySet().stream()
        .filter(libraries.candidate()::containsKey)
        .sorted()
        .forEach(name -> note(name, libraries.map(versions -> versions.getOrDefault(name, ""))));
  }

  /** The same names may stand for other things in another suite. */
  private void noteSetUp(Sides<Row> rows) {
    Row row = rows.baseline();
    note(
        tr("Measured time"),
        Sides.each(side -> partOf(rows, side).timing().duration().toSeconds() + " s"));
    note(
        row.server(),
        runs.map(run -> String.join(" ", Conditions.words(run.plan().server(row.server())))));
    String scenario = row.workload().scenario();
    note(scenario, runs.map(run -> request(run.plan().scenario(scenario))));
  }

  private static String request(Scenario scenario) {
    return scenario.request().map(request -> request.method() + " ").orElse("")
        + scenario.path()
        + (scenario.pipeline() > 1 ? " x" + scenario.pipeline() : "");
  }

  private void noteEach(Sides<Map<String, String>> values) {
    noteEach(values, Messages::trFinished);
  }

  private void noteEach(Sides<Map<String, String>> values, UnaryOperator<String> naming) {
    values
        .both()
        .flatMap(each -> each.keySet().stream())
        .distinct()
        .sorted()
        .forEach(
            name ->
                note(
                    naming.apply(name),
                    values.map(each -> trFinished(each.getOrDefault(name, "")))));
  }

  private void note(String what, Sides<String> values) {
    if (values.differ()) {
      found.add(wording.apply(what, values.map(value -> value.isEmpty() ? "-" : value)));
    }
  }
}
