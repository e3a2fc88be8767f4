package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Series;
import dev.hellobench.analysis.Table;
import dev.hellobench.model.Machine;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.Timing;
import dev.hellobench.model.Workload;
import java.util.List;
import java.util.stream.Stream;

/** The sentences of the reports. */
public final class Wording {
  private Wording() {}

  public static String caveat(RunRecord record) {
    return switch (record.plan().preset()) {
      case SMOKE ->
          "A smoke run shows that things work. It gives the servers no time to warm up (*), so its"
              + " figures say nothing of speed, and it has no ranks.";
      case QUICK ->
          "Indicative only: so few and short rounds tell only large differences apart. Use --preset"
              + " full for figures to quote.";
      case FULL -> "Each rate is the median of its rounds.";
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
            + " s measured in each fresh JVM, seed "
            + record.plan().seed()
            + ", started "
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

  /** Explains the signs in the tables. */
  static String legend(String atLeast) {
    return "Rows that the data cannot tell apart share a rank (=), "
        + atLeast
        + " marks a lower bound, and * a warning. CPU is for each successful request, and depends"
        + " on how busy the server was.";
  }

  static String title(Section section, RunRecord record) {
    Workload workload = section.workload();
    return workload.scenario()
        + ": "
        + workload.tool()
        + ", "
        + count(workload.connections(), "connection")
        + pacing(workload, record);
  }

  static String title(Series series, RunRecord record) {
    Workload workload = series.sections().get(0).workload();
    return workload.scenario()
        + ": "
        + workload.tool()
        + switch (series.axis()) {
          case CONNECTIONS -> pacing(workload, record) + ", by connections";
          case RATE -> ", " + count(workload.connections(), "connection") + ", by offered rate";
        };
  }

  private static String pacing(Workload workload, RunRecord record) {
    return record
        .plan()
        .slo()
        .map(slo -> ", highest rate with p99 within " + slo.toMillis() + " ms")
        .or(
            () ->
                workload.rate().map(rate -> ", " + Numbers.forPeople(rate) + " requests a second"))
        .orElse("");
  }

  static String caption(Table table) {
    int fewest = table.rows().stream().mapToInt(Row::rounds).min().orElseThrow();
    int most = table.rows().stream().mapToInt(Row::rounds).max().orElseThrow();
    return (table.connectionsReused() ? "Connections kept alive" : "A connection for each request")
        + (table.rankedBy() == Table.RankedBy.CPU_PER_REQUEST ? ", ranked by CPU" : "")
        + " ("
        + (fewest == most ? "" : fewest + " to ")
        + count(most, "round")
        + spread(table)
        + ")";
  }

  private static String spread(Table table) {
    List<Boolean> intervals =
        table.rows().stream().flatMap(row -> row.hasInterval().stream()).distinct().toList();
    if (intervals.isEmpty()) {
      return ", so the spread is unknown";
    }
    if (intervals.size() > 1) {
      return "; the spread is a 95% interval from 6 rounds on, else their range";
    }
    return intervals.get(0)
        ? "; the spread is the median's 95% interval"
        : ", too few for an interval; the spread is their range";
  }

  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
