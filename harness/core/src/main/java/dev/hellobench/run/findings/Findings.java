package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Chooses the few results that a report opens with. They say nothing that its tables do not show.
 */
public final class Findings {
  private static final int MOST = 5;

  private Findings() {}

  /**
   * Those of an experiment's claims. Without any, those of gateways and collectors, or else those
   * of the sweeps and then of the tables.
   */
  public static List<Finding> of(Plan plan, List<Section> sections, List<ClaimResult> claims) {
    List<Finding> found = new ArrayList<>(ClaimFindings.of(claims));
    if (found.isEmpty()) {
      sections.forEach(
          section -> GatewayCost.allIn(section, plan).forEach(cost -> found.add(cost.finding())));
      for (Series series : Series.within(sections)) {
        CollectorFindings.of(series, plan)
            .ifPresent(each -> found.addAll(each.findings(plan.preset() != Preset.SMOKE)));
      }
    }
    if (found.isEmpty()) {
      List<Section> ranked =
          sections.stream()
              .filter(section -> section.tables().stream().anyMatch(Table::isRanked))
              .toList();
      if (!ranked.isEmpty()) {
        found.addAll(ofSweepsAndTables(plan, sections, ranked));
      }
    }
    return found.stream().distinct().limit(MOST).toList();
  }

  private static List<Finding> ofSweepsAndTables(
      Plan plan, List<Section> sections, List<Section> ranked) {
    List<Finding> found = new ArrayList<>();
    List<Section> standing = new ArrayList<>(ranked);
    for (Series series : Series.within(sections)) {
      if (found.size() < MOST) {
        new SweepFinding(series).finding().ifPresent(found::add);
      }
      // The last step of a sweep stands for its others.
      List<Section> steps = series.sections().stream().filter(ranked::contains).toList();
      standing.removeAll(steps.subList(0, Math.max(0, steps.size() - 1)));
    }
    List<Table> tables = standing.stream().map(Findings::mainTable).toList();
    RowNames names =
        new RowNames(ranked.stream().map(section -> section.measured().get(0)).toList());
    Function<Table, String> where = table -> where(table, names);

    Optional<Finding> waitingCost =
        tables.stream()
            .filter(
                table ->
                    table.waits() && !table.lowerIsBetter() && table.figure() != Figure.IN_TIME_PCT)
            .max(Comparator.comparing(table -> table.rows().get(0).workload().connections()))
            .flatMap(table -> new WaitingCostFinding(table, where.apply(table)).finding());
    int room = Math.max(0, MOST - found.size() - (waitingCost.isPresent() ? 1 : 0));
    mostTelling(tables, room).forEach(table -> found.add(ofTable(plan, table, where.apply(table))));
    waitingCost.ifPresent(found::add);
    return found;
  }

  /** Where a workload has two tables, the one with more servers is what it is about. */
  private static Table mainTable(Section section) {
    return Collections.max(
        section.tables(), Comparator.comparing(table -> table.compared().size()));
  }

  /** Those with the widest gaps, in the order of the run. */
  private static List<Table> mostTelling(List<Table> tables, int count) {
    List<Table> chosen =
        tables.stream()
            .sorted(Comparator.comparing(Findings::gap).reversed())
            .limit(count)
            .toList();
    return tables.stream().filter(chosen::contains).toList();
  }

  private static double gap(Table table) {
    Row last = table.compared().get(table.compared().size() - 1);
    return table.timesBest(last).orElseThrow().value();
  }

  private static Finding ofTable(Plan plan, Table table, String where) {
    if (table.rows().get(0).holdsRequests()) {
      return new HoldFinding(table, where).finding();
    }
    if (table.rows().get(0).phases().isPresent()) {
      Scenario scenario = plan.scenario(table.rows().get(0).workload().scenario());
      return new PhasesFinding(table, scenario, where).finding();
    }
    if (table.compared().size() == 1) {
      return alone(table.compared().get(0), where);
    }
    return table.lowerIsBetter()
        ? new CostFinding(table, where).finding()
        : new RateFinding(table, where).finding();
  }

  private static Finding alone(Row row, String where) {
    List<String> sentences = new ArrayList<>();
    String rate = Figure.OK_RPS.cell(row);
    String serves =
        row.isLowerBound()
            ? tr("{0} requests per second or more", rate)
            : tr("{0} requests per second", rate);
    sentences.add(tr("{0}.", tr("{0} serves {1}", row.server(), serves)));
    if (Figure.KERNEL_CPU_US_PER_REQUEST.of(row).isPresent()) {
      sentences.add(
          tr(
              "Each needs {0} µs of CPU time, {1} of them in the kernel.",
              Figure.CPU_US_PER_REQUEST.cell(row), Figure.KERNEL_CPU_US_PER_REQUEST.cell(row)));
    }
    row.limiter()
        .map(Bottleneck::kind)
        .filter(kind -> kind != Bottleneck.Kind.UNKNOWN)
        .ifPresent(kind -> sentences.add(tr("Limited by: {0}.", kind.cell())));
    return Finding.of(where, List.of(row), sentences);
  }

  /** The scenario, and what else tells the table from those of the same scenario. */
  private static String where(Table table, RowNames names) {
    Row row = table.rows().get(0);
    List<Row> alike =
        names.rows().stream()
            .filter(other -> other.workload().scenario().equals(row.workload().scenario()))
            .toList();
    return new RowNames(alike).workloadOf(row);
  }
}
