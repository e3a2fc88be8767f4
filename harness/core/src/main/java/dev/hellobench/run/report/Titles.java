package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.report.Counts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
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
    List<String> parts =
        new ArrayList<>(
            workload.part().filter(part -> !part.equals(workload.scenario())).stream().toList());
    parts.add(workload.scenario() + ": " + workload.tool());
    Scenario scenario = plan.scenario(workload.scenario());
    if (scenario.hold().isPresent()) {
      parts.add(
          tr(
              "up to {0} waiting requests",
              Numbers.forPeople(Collections.max(scenario.hold().get().counts()))));
    } else if (scenario.phases().isEmpty()
        && !varied.equals(Optional.of(Series.Axis.CONNECTIONS))) {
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
    Optional<Phases> phases = plan.scenario(workload.scenario()).phases();
    if (phases.isPresent()) {
      int lowest = phases.get().steps().stream().mapToInt(Phases.Phase::rate).min().orElseThrow();
      int highest = phases.get().highestRate();
      String rates =
          lowest == highest
              ? Numbers.forPeople(lowest)
              : tr("{0} to {1}", Numbers.forPeople(lowest), Numbers.forPeople(highest));
      return Optional.of(tr("{0} requests per second", rates));
    }
    Optional<Duration> slo = plan.partOf(workload).slo();
    return slo.isPresent()
        ? Optional.of(tr("highest rate with p99 within {0} ms", slo.get().toMillis()))
        : workload.rate().map(rate -> tr("{0} requests per second", Numbers.forPeople(rate)));
  }

  /** For example: Connections kept alive, ranked by CPU time per request (5 rounds). */
  static String caption(Table table) {
    String figure =
        table.figure() == Figure.OFFERED_RPS ? tr("the highest rate held") : table.figure().title();
    String subject =
        table.isRanked()
            ? tr("{0}, ranked by {1}", kind(table), figure)
            : tr("{0}, compared by {1}", kind(table), figure);
    int fewest = table.rows().stream().mapToInt(Row::rounds).min().orElseThrow();
    int most = table.rows().stream().mapToInt(Row::rounds).max().orElseThrow();
    Message rounds =
        fewest == most
            ? Counts.rounds(most)
            : Message.of("{0} to {1}", fewest, Counts.rounds(most));
    return tr("{0} ({1})", subject, rounds);
  }

  private static String kind(Table table) {
    if (table.mixesKeepAlive() || table.rows().get(0).holdsRequests()) {
      return tr("Requests that wait");
    }
    return table.rows().get(0).closesConnections()
        ? tr("A connection for each request")
        : tr("Connections kept alive");
  }

  /** The scenario's own description, unless servers add a wait that it does not mention. */
  String description(Section section) {
    Scenario scenario = plan.scenario(section.workload().scenario());
    List<String> waiting =
        section.measured().stream().filter(Row::showsAWait).map(Row::server).toList();
    // Only a built-in scenario is known to describe all of a request's work.
    if (scenario.waits()
        || waiting.isEmpty()
        || !Catalogue.scenarios().containsKey(scenario.name())) {
      return trDeclared(scenario.description());
    }
    return tr(
        "The request asks for no wait, but these servers wait before each answer: {0}.",
        Messages.listed(waiting));
  }
}
