package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.diagnosis.PhasesResult;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One figure of one table, by which an engineer may choose a server.
 *
 * @param name that of the figure, with its unit
 * @param need when it matters: a clause that can follow "if". Empty if it only explains other
 *     figures
 */
public record Criterion(Section section, Figure figure, String name, Optional<String> need) {
  /** A smaller difference is no reason to choose a server. */
  static final double LEAST_RATIO = 1.2;

  private static final double LEAST_MILLIS = 2;
  private static final double LEAST_RECOVERY_SECONDS = 1;
  // The rounds of a recovery are not compared by ratio, as it can be zero or never come.
  private static final double NEVER = Double.POSITIVE_INFINITY;

  /**
   * Empty unless the run ranks servers under two or more scenarios with phases or held requests.
   */
  public static List<Criterion> allOf(Plan plan, List<Section> sections) {
    List<Criterion> all = new ArrayList<>();
    for (Section section : sections) {
      if (section.tables().size() == 1
          && section.tables().get(0).isRanked()
          && section.measured().size() > 1) {
        all.addAll(of(section, plan.scenario(section.workload().scenario())));
      }
    }
    return all.stream().map(Criterion::section).distinct().count() > 1 ? all : List.of();
  }

  private static List<Criterion> of(Section section, Scenario scenario) {
    Lines lines = new Lines(section, new ArrayList<>());
    if (scenario.hold().isPresent()) {
      lines.add(Figure.STARTUP_MS, tr("it must start quickly"));
      lines.add(Figure.IDLE_RSS_MB, tr("an idle server must be small"));
      lines.add(Figure.KB_PER_WAITING_REQUEST, tr("waiting requests must need little memory"));
      lines.add(Figure.MOST_WAITING, tr("thousands of requests wait at once"));
    }
    scenario.phases().ifPresent(phases -> lines.addPhases(phases, scenario));
    return lines.all();
  }

  private record Lines(Section section, List<Criterion> all) {
    void addPhases(Phases phases, Scenario scenario) {
      boolean stalls = !phases.stalledServices().isEmpty();
      if (scenario.mix().isPresent()) {
        String need =
            stalls
                ? tr("other requests must go on while a dependency stalls")
                : tr("slow requests must not delay quick ones");
        all.add(
            new Criterion(
                section,
                Figure.FIRST_KIND_P99_MS,
                tr("{0} p99 ms", scenario.kinds().get(0).name()),
                Optional.of(need)));
      }
      if (stalls) {
        all.add(
            new Criterion(
                section, Figure.MOST_IN_FLIGHT, Figure.MOST_IN_FLIGHT.heading(), Optional.empty()));
        add(Figure.RECOVERY_S, tr("it must recover quickly from a stall"));
      } else if (phases.disturbance().isPresent()) {
        add(Figure.IN_TIME_PCT, tr("most requests must succeed in an overload"));
        add(Figure.P99_MS, tr("no client may wait long in an overload"));
        add(Figure.RECOVERY_S, tr("it must recover quickly from an overload"));
      } else if (scenario.mix().isEmpty()) {
        add(Figure.P99_MS, tr("p99 at a steady rate matters"));
        add(Figure.CPU_US_PER_REQUEST, tr("CPU time is scarce"));
      }
    }

    void add(Figure figure, String need) {
      all.add(new Criterion(section, figure, figure.heading(), Optional.of(need)));
    }
  }

  Table table() {
    return section.tables().get(0);
  }

  public String label() {
    return tr("{0}: {1}", where(), name);
  }

  String where() {
    return Messages.clauses(
        Stream.concat(
                Stream.of(section.workload().scenario()),
                section.workload().jvm().map(Jvm::describe).stream())
            .toList());
  }

  Optional<Row> rowOf(String server) {
    return section.measured().stream().filter(row -> row.server().equals(server)).findFirst();
  }

  /** With a mark if another server is clearly better. */
  public String cell(String server) {
    return rowOf(server)
        .map(row -> value(row) + (need.isPresent() && !betterThan(row).isEmpty() ? "!" : ""))
        .orElseGet(
            () ->
                section.unranked().stream()
                    .filter(row -> row.server().equals(server))
                    .map(row -> RowNames.status(row.status()))
                    .findFirst()
                    .orElse(Unit.MISSING));
  }

  String value(Row row) {
    return switch (figure) {
      case RECOVERY_S -> recovery(row);
      case MOST_WAITING -> mostWaiting(row);
      default -> figure.cell(row);
    };
  }

  public static String recovery(Row row) {
    return row.recovered().orElse(true) ? Figure.RECOVERY_S.cell(row) : tr("never");
  }

  /** A server that took the highest count may take more. */
  public static String mostWaiting(Row row) {
    return (reachedItsLimit(row) ? "" : RowColumns.AT_LEAST) + Figure.MOST_WAITING.cell(row);
  }

  private static boolean reachedItsLimit(Row row) {
    return row.measurements().stream()
        .anyMatch(round -> round.held().flatMap(HeldMemory::limit).isPresent());
  }

  /** The rows that are clearly better, and by enough to matter. */
  List<Row> betterThan(Row row) {
    return section.measured().stream().filter(other -> beats(other, row)).toList();
  }

  private boolean beats(Row better, Row worse) {
    if (figure == Figure.RECOVERY_S) {
      // Each round of the one must be quicker than each of the other.
      return !recoveries(better).isEmpty()
          && !recoveries(worse).isEmpty()
          && Collections.min(recoveries(worse)) - Collections.max(recoveries(better))
              >= LEAST_RECOVERY_SECONDS;
    }
    if (figure.of(better).isEmpty() || figure.of(worse).isEmpty()) {
      return false;
    }
    if (figure == Figure.MOST_WAITING) {
      return reachedItsLimit(worse) && orZero(figure, better) > orZero(figure, worse);
    }
    boolean matters =
        timesWorse(worse, better) >= LEAST_RATIO
            && (figure.kind() != Figure.Kind.LATENCY
                || orZero(figure, worse) - orZero(figure, better) >= LEAST_MILLIS);
    return matters && table().beatsBy(figure, better, worse);
  }

  private static List<Double> recoveries(Row row) {
    return row.measurements().stream()
        .flatMap(round -> round.phasesResult().flatMap(PhasesResult::recovery).stream())
        .map(recovery -> recovery.took().map(Durations::inSeconds).orElse(NEVER))
        .toList();
  }

  double timesWorse(Row worse, Row better) {
    double ratio = figure.of(worse).orElse(NEVER) / figure.of(better).orElse(NEVER);
    return figure.lowerIsBetter() ? ratio : 1 / ratio;
  }
}
