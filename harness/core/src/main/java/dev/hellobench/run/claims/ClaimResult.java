package dev.hellobench.run.claims;

import static java.util.stream.Collectors.toSet;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The result of one claim. It holds only if it holds for every row that it names.
 *
 * @param missing rows that the claim names and the run lacks
 */
public record ClaimResult(Claim claim, List<ClaimComparison> comparisons, List<String> missing) {

  /** Before any trial. They already show which claims name rows that the plan does not have. */
  public static List<ClaimResult> foreseen(Plan plan) {
    List<Row> rows = new ArrayList<>();
    for (Workload workload : plan.workloads()) {
      for (ServerSpec server : plan.partOf(workload).servers()) {
        rows.add(new Row(server.name(), workload, List.of()));
      }
    }
    return onEachClaim(plan, rows);
  }

  public static List<ClaimResult> onEachClaim(Plan plan, List<Row> rows) {
    List<Row> judged = withoutAbsentTools(plan, rows);
    return plan.claims().stream().map(claim -> on(claim, judged, plan.preset())).toList();
  }

  /** Under --tool all, one that is not installed must not leave every claim open. */
  private static List<Row> withoutAbsentTools(Plan plan, List<Row> rows) {
    Set<String> tried =
        rows.stream()
            .filter(row -> row.trials().isEmpty() || row.status() != Status.SKIPPED)
            .map(row -> row.workload().tool())
            .collect(toSet());
    return rows.stream()
        .filter(
            row ->
                tried.contains(row.workload().tool())
                    || plan.partOf(row.workload()).tools().names().size() == 1)
        .toList();
  }

  private static ClaimResult on(Claim claim, List<Row> rows, Preset preset) {
    Selection selection = new Selection(rows);
    ClaimRule judge = new ClaimRule(claim, preset);
    List<Row> subjects = selection.matching(claim.of());
    Set<String> missing = new LinkedHashSet<>(Selection.missing(claim.of(), subjects));
    List<ClaimComparison> comparisons = new ArrayList<>();
    for (Row row : subjects) {
      if (claim.against().isEmpty()) {
        comparisons.add(judge.compare(List.of(row)));
      } else {
        Claim.Rows wanted = Selection.opposite(row, claim);
        List<Row> others = selection.rowPairs(row, wanted);
        missing.addAll(Selection.missing(wanted, others));
        others.forEach(other -> comparisons.add(judge.compare(List.of(row, other))));
      }
    }
    return new ClaimResult(claim, comparisons, List.copyOf(missing));
  }

  public ClaimVerdict outcome() {
    ClaimVerdict atBest = missing.isEmpty() ? ClaimVerdict.HOLDS : ClaimVerdict.CANNOT_TELL;
    return Stream.concat(Stream.of(atBest), comparisons.stream().map(ClaimComparison::outcome))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }
}
