package dev.hellobench.report;

import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Series;
import dev.hellobench.analysis.Table;
import dev.hellobench.language.Words;
import dev.hellobench.model.Language;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.Substitution;
import dev.hellobench.model.Workload;
import java.util.List;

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

  public static String substitution(Substitution made) {
    return made.standIn()
        .map(other -> other + " stands in for " + made.missing() + ", which is not installed.")
        .orElse(made.missing() + " is not installed, and is left out.");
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
    return opening(workload) + connections(workload) + pacing(workload, record) + jvm(workload);
  }

  static String title(Series series, RunRecord record) {
    Workload workload = series.sections().get(0).workload();
    return opening(workload)
        + switch (series.axis()) {
          case CONNECTIONS -> pacing(workload, record) + jvm(workload) + ", by connections";
          case RATE -> connections(workload) + jvm(workload) + ", by offered rate";
          case JVM -> connections(workload) + pacing(workload, record) + ", by JVM";
        };
  }

  private static String opening(Workload workload) {
    return workload.part().map(part -> part + ", ").orElse("")
        + workload.scenario()
        + ": "
        + workload.tool();
  }

  private static String connections(Workload workload) {
    return ", " + count(workload.connections(), "connection");
  }

  private static String jvm(Workload workload) {
    return workload.jvm().map(jvm -> ", " + jvm.describe()).orElse("");
  }

  private static String pacing(Workload workload, RunRecord record) {
    return record
        .plan()
        .partOf(workload)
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
    return number
        + " "
        + trFinished(noun)
        + (number == 1 || Words.language() != Language.EN ? "" : "s");
  }
}
