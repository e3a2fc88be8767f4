package dev.hellobench.compare;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.compare.RowPairs.ComparedRun;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Row;
import dev.hellobench.run.report.Conditions;
import dev.hellobench.run.report.JavaSettings;
import dev.hellobench.run.report.RunDifferences;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What differs between the conditions of two runs, and so may explain any change. */
public final class ConditionDifferences {
  private final Sides<RunRecord> runs;
  private final RunDifferences found;

  private ConditionDifferences(Sides<RunRecord> runs) {
    this.runs = runs;
    this.found = new RunDifferences(runs, ConditionDifferences::line);
  }

  public static List<String> of(RowPairs compared) {
    Sides<Optional<RunRecord>> records = compared.runs().map(ComparedRun::record);
    List<String> lines = new ArrayList<>();
    if (records.both().allMatch(Optional::isPresent)) {
      lines.addAll(
          new ConditionDifferences(records.map(Optional::orElseThrow)).behind(compared.matched()));
    } else {
      lines.add(tr("The machine, the JDK and the flags of an imported run are unknown."));
    }
    compared.matched().stream()
        .map(rows -> rows.map(row -> row.workload().tool()))
        .filter(Sides::differ)
        .distinct()
        .forEach(tools -> lines.add(line(tr("Load tool"), tools)));
    return lines;
  }

  private static String line(String what, Sides<String> values) {
    return tr("{0}: {1} in A; {2} in B", what, values.baseline(), values.candidate());
  }

  private List<String> behind(List<Sides<Row>> matched) {
    found.noteMachines();
    matched.forEach(this::noteJava);
    found.noteVersions();
    found.note(tr("Commit"), runs.map(run -> run.commit().orElse("")));
    found.note(tr("Preset"), runs.map(run -> run.plan().preset().label()));
    matched.forEach(this::noteSetUp);
    return found.found();
  }

  /** Of a command or a URL, the JDK and the flags are not known. */
  private void noteJava(Sides<Row> rows) {
    Sides<ServerSpec> servers = runs.map(run -> run.plan().server(rows.baseline().server()));
    if (servers.both().allMatch(ServerSpec::runsOnOurJvm)) {
      found.note("JDK", runs.map(run -> run.jdk().describe()));
      found.note(
          tr("JVM flags"),
          Sides.each(
              side -> String.join(" ", new JavaSettings(runs.of(side)).flagsOf(servers.of(side)))));
      found.note(tr("Further JVM flags"), Sides.each(side -> furtherFlags(rows, side)));
    }
  }

  private String furtherFlags(Sides<Row> rows, Side side) {
    return partOf(rows, side).jvmArgs().stream()
        .filter(flag -> !runs.of(side).jvmFlags().contains(flag))
        .collect(joining(" "));
  }

  private Part partOf(Sides<Row> rows, Side side) {
    return runs.of(side).plan().partOf(rows.of(side).workload());
  }

  /** The same names may stand for other things in another suite. */
  private void noteSetUp(Sides<Row> rows) {
    Row row = rows.baseline();
    found.note(
        tr("Measured time"),
        Sides.each(side -> tr("{0} s", partOf(rows, side).timing().duration().toSeconds())));
    found.note(
        row.server(),
        runs.map(run -> String.join(" ", Conditions.words(run.plan().server(row.server())))));
    String scenario = row.workload().scenario();
    found.note(scenario, runs.map(run -> request(run.plan().scenario(scenario))));
  }

  private static String request(Scenario scenario) {
    return scenario.request().map(request -> request.method() + " ").orElse("")
        + scenario.path()
        + (scenario.pipeline() > 1 ? " x" + scenario.pipeline() : "");
  }
}
