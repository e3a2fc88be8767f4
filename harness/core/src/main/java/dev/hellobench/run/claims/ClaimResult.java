package dev.hellobench.run.claims;

import static java.util.stream.Collectors.toSet;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The result of one claim. It holds only if it holds for every row that it names.
 *
 * @param missing rows that the claim names and the run lacks
 */
public record ClaimResult(Claim claim, List<ClaimComparison> comparisons, List<String> missing) {

  /** Before any trial. They already show which claims name rows that the plan does not have. */
  public static List<ClaimResult> foreseen(Plan plan) {
    List<Section> sections = new ArrayList<>();
    for (Workload workload : plan.workloads()) {
      Part part = plan.partOf(workload);
      if (!part.isToolCheck(workload)) {
        List<Row> rows =
            part.servers().stream()
                .map(server -> new Row(server.name(), workload, List.of()))
                .toList();
        sections.add(new Section(workload, List.of(), rows));
      }
    }
    return onEachClaim(plan, sections);
  }

  public static List<ClaimResult> onEachClaim(Plan plan, List<Section> sections) {
    List<Row> judged =
        withoutAbsentTools(
            plan, sections.stream().flatMap(section -> section.rows().stream()).toList());
    return plan.claims().stream()
        .map(claim -> on(new ClaimRule(claim, plan.preset(), sections), judged))
        .toList();
  }

  /** Under --tool all, one that is not installed must not leave every claim open. */
  private static List<Row> withoutAbsentTools(Plan plan, List<Row> rows) {
    Set<String> tried =
        rows.stream()
            .filter(row -> row.trials().isEmpty() || row.status() != Status.SKIPPED)
            .map(row -> row.workload().tool())
            .collect(toSet());
    Predicate<Workload> counts =
        load -> tried.contains(load.tool()) || plan.partOf(load).tools().names().size() == 1;
    return rows.stream().filter(row -> counts.test(row.workload())).toList();
  }

  private static ClaimResult on(ClaimRule judge, List<Row> rows) {
    Claim claim = judge.claim();
    List<Row> subjects = matching(rows, claim.of());
    Set<String> missing = new LinkedHashSet<>(lacking(claim.of(), subjects));
    List<ClaimComparison> comparisons = new ArrayList<>();
    for (Row row : subjects) {
      if (claim.against().isEmpty()) {
        comparisons.add(judge.compare(List.of(row)));
      } else {
        Claim.Rows wanted = opposite(row, claim);
        List<Row> others = counterparts(rows, row, wanted);
        missing.addAll(lacking(wanted, others));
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

  private static List<Row> matching(List<Row> all, Claim.Rows wanted) {
    List<Row> found = new ArrayList<>(all);
    wanted
        .where()
        .forEach(
            (key, values) -> found.removeIf(row -> row.in(key).filter(values::contains).isEmpty()));
    return found;
  }

  /**
   * The claim's other side for that row: in its own part unless another is named, and at its own
   * value where both sides list the same ones.
   */
  private static Claim.Rows opposite(Row row, Claim claim) {
    Map<Dimension, List<String>> where = new HashMap<>(claim.against().orElseThrow().where());
    row.in(Dimension.PART).ifPresent(part -> where.putIfAbsent(Dimension.PART, List.of(part)));
    where.replaceAll(
        (dimension, values) ->
            values.equals(claim.of().where().get(dimension))
                ? List.of(row.in(dimension).orElseThrow())
                : values);
    return new Claim.Rows(where);
  }

  /** The rows to compare with. Where the claim leaves a setting open, they have that row's. */
  private static List<Row> counterparts(List<Row> all, Row row, Claim.Rows wanted) {
    List<Row> left = matching(all, wanted);
    for (Dimension dimension : Dimension.values()) {
      List<Row> alike =
          left.stream().filter(other -> other.in(dimension).equals(row.in(dimension))).toList();
      if (!wanted.where().containsKey(dimension) && !alike.isEmpty()) {
        left = alike;
      }
    }
    return left.stream().filter(other -> !other.equals(row)).toList();
  }

  /** What was asked for and is in none of the rows found, such as "server netty". */
  private static List<String> lacking(Claim.Rows wanted, List<Row> found) {
    List<String> missing = new ArrayList<>();
    for (var entry : wanted.where().entrySet()) {
      List<String> present =
          found.stream().flatMap(row -> row.in(entry.getKey()).stream()).toList();
      entry.getValue().stream()
          .filter(value -> !present.contains(value))
          .forEach(value -> missing.add(entry.getKey().label() + " " + value));
    }
    return found.isEmpty() ? List.of(String.join(", ", missing)) : missing;
  }
}
