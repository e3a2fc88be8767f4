package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Table;
import dev.hellobench.model.Machine;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Preset;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.Status;
import dev.hellobench.model.Timing;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.Warning;
import dev.hellobench.model.Workload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sentences of the reports. */
public final class Wording {
  /** From this share of its cores on, a load tool can go no faster. */
  private static final double TOOL_BUSY_PERCENT = 90;

  private Wording() {}

  public static String caveat(RunRecord record) {
    return switch (record.plan().preset()) {
      case SMOKE ->
          "A smoke run shows that things work. It gives the servers no time to warm up (*), so its"
              + " figures say nothing of speed, and it has no ranks.";
      case QUICK ->
          "Indicative only: with so few and short rounds, close rows can swap places. Use --preset"
              + " full for figures to quote.";
      case FULL ->
          "Each rate is the median of its rounds. Rows whose ranges overlap may not differ.";
    };
  }

  static List<String> conditions(RunRecord record) {
    Machine machine = record.machine();
    Timing timing = record.plan().timing();
    String cores = record.pinning().map(Pinning::describe).orElse("shared by server and load tool");
    return List.of(
        "Run: suite "
            + record.plan().suite()
            + ", preset "
            + record.plan().preset().label()
            + ", "
            + timing.duration().toSeconds()
            + " s measured in each fresh JVM, started "
            + record.started(),
        "Machine: "
            + machine.processor()
            + ", "
            + machine.cores()
            + " cores ("
            + cores
            + "), "
            + Math.round(machine.memoryBytes() / (double) (1 << 30))
            + " GB, "
            + machine.system()
            + (machine.onBattery() ? ", on battery" : ""),
        "Java: " + record.jdk().describe() + ", " + String.join(" ", record.jvmFlags()),
        "Versions: "
            + Stream.concat(
                    record.tools().entrySet().stream(), record.libraries().entrySet().stream())
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .collect(joining(", "))
            + record.commit().map(commit -> ", commit " + commit).orElse(""));
  }

  static String title(Section section) {
    Workload workload = section.workload();
    return workload.scenario()
        + ": "
        + workload.tool()
        + ", "
        + count(workload.connections(), "connection");
  }

  static String caption(Table table) {
    int fewest = table.rows().stream().mapToInt(Row::rounds).min().orElseThrow();
    int most = table.rows().stream().mapToInt(Row::rounds).max().orElseThrow();
    String rounds = (fewest == most ? "" : fewest + " to ") + count(most, "round");
    return (table.connectionsReused() ? "Connections kept alive" : "A connection for each request")
        + " ("
        + rounds
        + ")";
  }

  /** What stands under a section's tables. Servers with the same remark share a sentence. */
  static List<String> remarks(Section section, RunRecord record) {
    List<String> remarks = new ArrayList<>();
    section.unranked().stream()
        .filter(row -> row.status() == Status.FAILED)
        .map(Wording::failure)
        .forEach(remarks::add);
    remarks.addAll(
        shared(
            section,
            "Skipped ",
            row -> row.status() == Status.SKIPPED ? row.reason().stream() : Stream.empty()));
    remarks.addAll(
        shared(
            section,
            "* ",
            row ->
                row.warnings().stream()
                    .filter(warning -> !isInCaveat(warning, record))
                    .map(Wording::warning)));
    if (section.tables().size() > 1) {
      remarks.add(
          "The two tables are not ranked together, because only the rows of the second pay for a"
              + " new connection each time. The hello-close scenario makes all servers pay.");
    }
    int toolCores = Pinning.toolCores(record.pinning(), record.machine().cores());
    remarks.addAll(
        shared(
            section,
            "",
            row ->
                Figure.TOOL_CPU_PCT
                    .of(row)
                    .filter(percent -> percent >= TOOL_BUSY_PERCENT * toolCores)
                    .stream()
                    .map(
                        percent ->
                            "the load tool had no CPU to spare, so the server may be faster than"
                                + " shown. Compare CPU a request.")));
    return remarks;
  }

  static String warning(Warning warning) {
    Map<String, String> values = warning.values();
    return switch (warning.kind()) {
      case ERRORS ->
          "Errors: "
              + values.get("percent")
              + "% of a round's requests failed ("
              + values.get("counts")
              + "). See the tool's output and the server's log in the trial's folder.";
      case EXPECTED_FAULT -> "Expected fault: the server " + values.get("fault") + ".";
      case NOT_WARMED_UP ->
          "Not warmed up within the limit of "
              + values.get("limit")
              + ", so the server may be faster than shown. Raise --warmup.";
      case NO_JSTAT ->
          "No GC figures, and no check of the warm-up: jstat could not read the server. Use a full"
              + " JDK, without -XX:+PerfDisableSharedMem or -XX:-UsePerfData.";
    };
  }

  private static boolean isInCaveat(Warning warning, RunRecord record) {
    return record.plan().preset() == Preset.SMOKE && warning.kind() == Warning.Kind.NOT_WARMED_UP;
  }

  private static String failure(Row row) {
    TrialResult failed = row.firstWith(Status.FAILED).orElseThrow();
    String survived =
        row.okRps()
            .map(
                rate ->
                    " Its "
                        + count(row.rounds(), "other round")
                        + " gave "
                        + Numbers.forPeople(rate)
                        + " ok/s.")
            .orElse("");
    String lastWords =
        failed.logTail().stream()
            .filter(line -> !line.startsWith("listening on"))
            .reduce((earlier, later) -> later)
            .map(line -> " Its log says: '" + line.strip() + "'.")
            .orElse("");
    return "FAILED "
        + row.server()
        + ": "
        + failed.reason().orElse("")
        + survived
        + lastWords
        + " See "
        + failed.trial().folder();
  }

  private static List<String> shared(
      Section section, String prefix, Function<Row, Stream<String>> sentences) {
    Map<String, List<String>> servers = new LinkedHashMap<>();
    for (Row row : section.rows()) {
      sentences
          .apply(row)
          .forEach(
              sentence ->
                  servers.computeIfAbsent(sentence, key -> new ArrayList<>()).add(row.server()));
    }
    int all = section.rows().size();
    return servers.entrySet().stream()
        .map(
            entry ->
                prefix
                    + (all > 2 && entry.getValue().size() == all
                        ? "all servers"
                        : String.join(", ", entry.getValue()))
                    + ": "
                    + entry.getKey())
        .toList();
  }

  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
