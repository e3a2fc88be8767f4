package dev.hellobench.run.report;

import static java.util.stream.Collectors.groupingBy;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A stored run, sorted into the tables that may be compared. */
public record Summary(RunRecord record, List<Section> sections) {

  public static Summary of(StoredRun run) {
    Plan plan = run.record().plan();
    Map<Workload, List<TrialResult>> byWorkload =
        run.results().stream().collect(groupingBy(result -> result.trial().workload()));
    return new Summary(
        run.record(),
        plan.workloads().stream()
            .map(workload -> section(plan, workload, byWorkload.getOrDefault(workload, List.of())))
            .toList());
  }

  public List<Series> series() {
    return Series.within(sections);
  }

  public List<Row> rows() {
    return sections.stream().flatMap(section -> section.rows().stream()).toList();
  }

  public List<ClaimResult> verdicts() {
    return ClaimResult.onEachClaim(record.plan(), rows());
  }

  public List<Evidence> evidence() {
    return verdicts().stream().map(verdict -> new Evidence(verdict, record.plan())).toList();
  }

  public boolean has(Status status) {
    return rows().stream().anyMatch(row -> row.status() == status);
  }

  private static Table.RankedBy rankedBy(Plan plan, Workload workload) {
    if (plan.preset() == Preset.SMOKE) {
      return Table.RankedBy.NOTHING;
    }
    return workload.rate().isPresent() ? Table.RankedBy.CPU_PER_REQUEST : Table.RankedBy.RATE;
  }

  private static Section section(Plan plan, Workload workload, List<TrialResult> results) {
    Map<String, List<TrialResult>> byServer =
        results.stream().collect(groupingBy(result -> result.trial().server()));
    List<Row> rows =
        plan.partOf(workload).serversOf(workload).stream()
            .map(ServerSpec::name)
            .map(server -> new Row(server, workload, byServer.getOrDefault(server, List.of())))
            .toList();
    List<Table> tables = new ArrayList<>();
    // Keep-alive matters more than the server's model, so the two kinds are ranked apart.
    for (boolean reused : List.of(true, false)) {
      List<Row> alike =
          rows.stream()
              .filter(row -> row.status() == Status.OK)
              .filter(row -> row.connectionsReused().equals(Optional.of(reused)))
              .toList();
      if (!alike.isEmpty()) {
        tables.add(Table.of(reused, rankedBy(plan, workload), alike));
      }
    }
    return new Section(
        workload, tables, rows.stream().filter(row -> row.status() != Status.OK).toList());
  }
}
