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
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.run.findings.Findings;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A stored run, sorted into the tables that may be compared.
 *
 * @param toolChecks the workloads that only repeat one row with another load tool
 */
public record Summary(RunRecord record, List<Section> sections, List<Section> toolChecks) {
  public static Summary of(StoredRun run) {
    Plan plan = run.record().plan();
    Map<Workload, List<TrialResult>> byWorkload =
        run.results().stream().collect(groupingBy(result -> result.trial().workload()));
    List<Section> sections = new ArrayList<>();
    List<Section> toolChecks = new ArrayList<>();
    for (Workload workload : plan.workloads()) {
      (plan.partOf(workload).isToolCheck(workload) ? toolChecks : sections)
          .add(section(plan, workload, byWorkload.getOrDefault(workload, List.of())));
    }
    return new Summary(run.record(), sections, toolChecks);
  }

  public List<Series> series() {
    return Series.within(sections);
  }

  public List<Section> withToolChecks() {
    return Stream.concat(sections.stream(), toolChecks.stream()).toList();
  }

  public List<Row> rows() {
    return withToolChecks().stream().flatMap(section -> section.rows().stream()).toList();
  }

  public List<ClaimResult> verdicts() {
    return ClaimResult.onEachClaim(record.plan(), sections);
  }

  /** In the reader's language. */
  public List<Finding> findings() {
    return Findings.of(record.plan(), sections, verdicts());
  }

  public List<Evidence> evidence() {
    return verdicts().stream().map(verdict -> new Evidence(verdict, record.plan())).toList();
  }

  public boolean has(Status status) {
    return rows().stream().anyMatch(row -> row.status() == status);
  }

  private static Section section(Plan plan, Workload workload, List<TrialResult> results) {
    Map<String, List<TrialResult>> byServer =
        results.stream().collect(groupingBy(result -> result.trial().server()));
    List<Row> rows =
        plan.partOf(workload).serversOf(workload).stream()
            .map(ServerSpec::name)
            .map(server -> new Row(server, workload, byServer.getOrDefault(server, List.of())))
            .toList();
    boolean ranked = plan.preset() != Preset.SMOKE && !plan.partOf(workload).isToolCheck(workload);
    return Section.of(workload, rows, plan.scenario(workload.scenario()).waits(), ranked);
  }
}
