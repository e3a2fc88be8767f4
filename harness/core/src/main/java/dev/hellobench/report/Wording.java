package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.importer.ImportWording;
import dev.hellobench.measure.Workload;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Substitution;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.List;

/** The sentences of the reports. */
public final class Wording {
  private Wording() {}

  public static String caveat(RunRecord record) {
    if (record.isImported()) {
      return ImportWording.caveat();
    }
    return switch (record.plan().preset()) {
      case SMOKE ->
          tr(
              "A smoke run shows that things work. It gives the servers no time to warm up (*), so"
                  + " its figures say nothing of speed, and it has no ranks.");
      case QUICK ->
          tr(
              "Indicative only: so few and short rounds tell only large differences apart. Use"
                  + " --preset full for figures to quote.");
      case FULL -> tr("Each rate is the median of its rounds.");
    };
  }

  public static String substitution(Substitution made) {
    String missing = trFinished(made.missing());
    return made.standIn()
        .map(other -> tr("{0} stands in for {1}, which is not installed.", other, missing))
        .orElse(tr("{0} is not installed, and is left out.", missing));
  }

  /** Explains the signs in the tables. */
  public static String legend(String atLeast) {
    return tr(
        "Rows that the data cannot tell apart share a rank (=), {0} marks a lower bound, and * a"
            + " warning. CPU is for each successful request, and depends on how busy the server"
            + " was.",
        atLeast);
  }

  /** For a run that may be an imported one, which has no ranks and no CPU. */
  public static String legend(String atLeast, RunRecord record) {
    return record.isImported() ? ImportWording.legend() : legend(atLeast);
  }

  public static String title(Section section, RunRecord record) {
    Workload workload = section.workload();
    if (record.isImported()) {
      return ImportWording.title(workload);
    }
    return opening(workload) + connections(workload) + pacing(workload, record) + jvm(workload);
  }

  public static String title(Series series, RunRecord record) {
    Workload workload = series.sections().get(0).workload();
    String opening = opening(workload);
    return switch (series.axis()) {
      case CONNECTIONS ->
          tr("{0}, by connections", opening + pacing(workload, record) + jvm(workload));
      case RATE -> tr("{0}, by offered rate", opening + connections(workload) + jvm(workload));
      case JVM -> tr("{0}, by JVM", opening + connections(workload) + pacing(workload, record));
    };
  }

  private static String opening(Workload workload) {
    return workload.part().map(part -> part + comma()).orElse("")
        + workload.scenario()
        + ": "
        + workload.tool();
  }

  private static String connections(Workload workload) {
    return comma() + count(workload.connections(), "connection");
  }

  private static String jvm(Workload workload) {
    return workload.jvm().map(jvm -> comma() + jvm.describe()).orElse("");
  }

  private static String pacing(Workload workload, RunRecord record) {
    return record
        .plan()
        .partOf(workload)
        .slo()
        .map(slo -> tr(", highest rate with p99 within {0} ms", slo.toMillis()))
        .or(
            () ->
                workload.rate().map(rate -> tr(", {0} requests a second", Numbers.forPeople(rate))))
        .orElse("");
  }

  public static String caption(Table table) {
    if (table.rows().get(0).isImported()) {
      return tr("Separate runs, not ranked");
    }
    int fewest = table.rows().stream().mapToInt(Row::rounds).min().orElseThrow();
    int most = table.rows().stream().mapToInt(Row::rounds).max().orElseThrow();
    String rounds = count(most, "round");
    return (table.connectionsReused()
            ? tr("Connections kept alive")
            : tr("A connection for each request"))
        + (table.rankedBy() == Table.RankedBy.CPU_PER_REQUEST ? tr(", ranked by CPU") : "")
        + spread(table, fewest == most ? rounds : tr("{0} to {1}", fewest, rounds));
  }

  private static String spread(Table table, String rounds) {
    List<Boolean> intervals =
        table.rows().stream().flatMap(row -> row.hasInterval().stream()).distinct().toList();
    if (intervals.isEmpty()) {
      return tr(" ({0}, so the spread is unknown)", rounds);
    }
    if (intervals.size() > 1) {
      return tr(" ({0}; the spread is a 95% interval from 6 rounds on, else their range)", rounds);
    }
    return intervals.get(0)
        ? tr(" ({0}; the spread is the median's 95% interval)", rounds)
        : tr(" ({0}, too few for an interval; the spread is their range)", rounds);
  }

  /** What stands between the clauses of a line. */
  public static String comma() {
    return Messages.language() == Language.ZH ? "，" : ", ";
  }

  /** Chinese needs none after its punctuation. */
  public static String space() {
    return Messages.language() == Language.ZH ? "" : " ";
  }

  public static String count(int number, String noun) {
    return number
        + " "
        + trFinished(noun)
        + (number == 1 || Messages.language() != Language.EN ? "" : "s");
  }
}
