package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Comparison;
import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Verdict;
import dev.hellobench.model.Claim;
import dev.hellobench.model.Metric;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Words the figures behind a verdict. */
public record Evidence(Verdict verdict, Plan plan) {

  /** What the claim needs, and then a line for each comparison. */
  List<String> lines() {
    List<Row> rows = verdict.comparisons().stream().flatMap(each -> each.rows().stream()).toList();
    RowNames names = new RowNames(rows);
    List<String> lines = new ArrayList<>(List.of(requirement() + setUp(rows, names)));
    verdict.comparisons().forEach(comparison -> lines.add(line(comparison, names)));
    verdict.missing().forEach(what -> lines.add(missing(what)));
    return lines;
  }

  /** For a claim that names rows which the plan does not have. */
  public Optional<String> obstacle() {
    return verdict.missing().stream()
        .findFirst()
        .map(what -> "Cannot be judged in full: '" + verdict.claim().text() + "' " + missing(what));
  }

  /** As a sentence begins: Does not hold. */
  String outcome() {
    String label = verdict.outcome().label();
    return label.substring(0, 1).toUpperCase(Locale.ROOT) + label.substring(1);
  }

  private String requirement() {
    Claim claim = verdict.claim();
    Optional<String> least = claim.atLeast().map(Evidence::limit);
    Optional<String> most = claim.atMost().map(Evidence::limit);
    String limits =
        least.isPresent() && most.isPresent()
            ? "from " + least.get() + " to " + most.get()
            : least
                .map(limit -> "of at least " + limit)
                .orElseGet(() -> "of at most " + most.orElseThrow());
    return "It needs "
        + (claim.against().isPresent()
            ? "a ratio " + limits + " in " + figure().key()
            : figure().key() + " " + limits)
        + ".";
  }

  /**
   * An option or a stand-in may have made the run another one than the claim's words have in mind.
   */
  private String setUp(List<Row> rows, RowNames names) {
    String shared = names.shared();
    return (shared.isEmpty() ? "" : " Measured: " + shared + ".")
        + rows.stream()
            .flatMap(row -> plan.partOf(row.workload()).substitutions().stream())
            .distinct()
            .map(made -> " " + Wording.substitution(made))
            .collect(joining());
  }

  private String line(Comparison comparison, RowNames names) {
    List<Row> rows = comparison.rows();
    String figures =
        rows.stream()
            .map(row -> names.of(row) + " " + Column.number(figure().of(row)))
            .collect(joining(" / "));
    String ratio = rows.size() > 1 ? " = " + Column.number(comparison.value()) : "";
    String interval =
        comparison
            .range()
            .filter(range -> Double.isFinite(range.low()))
            .map(Evidence::interval)
            .orElse("");
    String own = verdict.comparisons().size() > 1 ? ": " + comparison.outcome().label() : "";
    return Stream.concat(
            Stream.of(figures + ratio + interval + own + "."),
            Stream.concat(
                circumstances(rows), comparison.doubt().map(doubt -> doubt(doubt, rows)).stream()))
        .collect(joining(" "));
  }

  /** Why the figures are as they are, as far as the run knows. */
  private Stream<String> circumstances(List<Row> rows) {
    if (rows.stream().anyMatch(row -> row.status() != Status.OK)) {
      return Stream.empty();
    }
    List<String> found = new ArrayList<>();
    found.add("Limiter: " + each(rows, Column.limiter().cell()) + ".");
    if (figure() != Figure.ERROR_PCT
        && rows.stream().anyMatch(row -> row.errorPercent().orElse(0.0) > 0)) {
      found.add("Errors: " + each(rows, row -> Column.number(row.errorPercent()) + "%") + ".");
    }
    if (rows.stream().map(Row::connectionsReused).distinct().count() > 1) {
      found.add(
          "Keep-alive: "
              + each(rows, row -> row.connectionsReused().orElse(false) ? "yes" : "no")
              + ".");
    }
    return found.stream();
  }

  private String doubt(Comparison.Doubt doubt, List<Row> rows) {
    return switch (doubt) {
      case FAILED -> "A trial failed; its table says why.";
      case NOT_MEASURED ->
          "Not measured: "
              + rows.stream()
                  .filter(row -> row.status() == Status.SKIPPED)
                  .flatMap(row -> row.reason().stream())
                  .distinct()
                  .collect(joining(" "));
      case NO_FIGURE -> "This tool, scenario or JVM gives no such figure.";
      case SMOKE -> "A smoke run judges nothing.";
      case ONE_ROUND -> "One round says nothing of the noise. Take more with --rounds.";
      case NOISE -> "The interval reaches across the limit. Take more --rounds.";
      case LOWER_BOUND ->
          verdict.claim().figure().kind() == Metric.Kind.LATENCY
              ? "Some requests waited without being timed, so the true latency is higher."
              : "A rate that the load limits is only a lower bound. Compare CPU a request, or use a"
                  + " machine that can offer more.";
    };
  }

  private static String missing(String what) {
    return what.isEmpty()
        ? "This run has no other row to set against it."
        : "This run has no row for " + what + ".";
  }

  private static String each(List<Row> rows, Function<Row, String> cell) {
    return rows.stream().map(cell).collect(joining(" / "));
  }

  private static String interval(Comparison.Range range) {
    return " (95% interval "
        + Numbers.forPeople(range.low())
        + (Double.isInfinite(range.high()) ? " or more" : " to " + Numbers.forPeople(range.high()))
        + ")";
  }

  private static String limit(double value) {
    return Numbers.forScripts(value).toPlainString();
  }

  private Figure figure() {
    return Figure.of(verdict.claim().figure());
  }
}
