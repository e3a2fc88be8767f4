package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Workload;
import dev.hellobench.report.Counts;
import dev.hellobench.results.Row;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The titles of a run's chapters, and the captions of their tables. */
record Titles(Plan plan) {
  /** For example: hello: wrk, 40 connections. */
  String of(Workload workload) {
    return of(workload, Optional.empty());
  }

  String of(Series series) {
    String shared = of(series.sections().get(0).workload(), Optional.of(series.axis()));
    return switch (series.axis()) {
      case CONNECTIONS -> tr("{0}, by connections", shared);
      case RATE -> tr("{0}, by offered rate", shared);
      case JVM -> tr("{0}, by JVM", shared);
    };
  }

  private String of(Workload workload, Optional<Series.Axis> varied) {
    List<String> parts = new ArrayList<>(workload.part().stream().toList());
    parts.add(workload.scenario() + ": " + workload.tool());
    if (!varied.equals(Optional.of(Series.Axis.CONNECTIONS))) {
      parts.add(Counts.connections(workload.connections()).text());
    }
    if (!varied.equals(Optional.of(Series.Axis.RATE))) {
      pacing(workload).ifPresent(parts::add);
    }
    if (!varied.equals(Optional.of(Series.Axis.JVM))) {
      workload.jvm().map(Jvm::describe).ifPresent(parts::add);
    }
    return Messages.clauses(parts);
  }

  private Optional<String> pacing(Workload workload) {
    Optional<Duration> slo = plan.partOf(workload).slo();
    return slo.isPresent()
        ? Optional.of(tr("highest rate with p99 within {0} ms", slo.get().toMillis()))
        : workload.rate().map(rate -> tr("{0} requests per second", Numbers.forPeople(rate)));
  }

  static String caption(Table table) {
    String reuse =
        table.connectionsReused()
            ? tr("Connections kept alive")
            : tr("A connection for each request");
    String subject =
        table.rankedBy() == Table.RankedBy.CPU_PER_REQUEST
            ? tr("{0}, ranked by CPU", reuse)
            : reuse;
    int fewest = table.rows().stream().mapToInt(Row::rounds).min().orElseThrow();
    int most = table.rows().stream().mapToInt(Row::rounds).max().orElseThrow();
    Message rounds =
        fewest == most
            ? Counts.rounds(most)
            : Message.of("{0} to {1}", fewest, Counts.rounds(most));
    List<Boolean> intervals =
        table.rows().stream().flatMap(row -> row.hasInterval().stream()).distinct().toList();
    if (intervals.isEmpty()) {
      return tr("{1} ({0}, so the spread is unknown)", rounds, subject);
    }
    if (intervals.size() > 1) {
      return tr(
          "{1} ({0}; the spread is a 95% interval from 6 rounds on, else their range)",
          rounds, subject);
    }
    return intervals.get(0)
        ? tr("{1} ({0}; the spread is the median's 95% interval)", rounds, subject)
        : tr("{1} ({0}, too few for an interval; the spread is their range)", rounds, subject);
  }
}
