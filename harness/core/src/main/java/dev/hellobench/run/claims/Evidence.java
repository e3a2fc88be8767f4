package dev.hellobench.run.claims;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;
import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.Status;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.report.Substitutions;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Interval;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes the figures behind a verdict. */
public record Evidence(ClaimResult verdict, Plan plan) {

  /** What the claim needs, and then a line for each comparison. */
  public List<String> lines() {
    List<Row> rows = verdict.comparisons().stream().flatMap(each -> each.rows().stream()).toList();
    RowNames names = new RowNames(rows);
    List<String> lines =
        new ArrayList<>(
            List.of(
                Messages.sentences(
                    Stream.concat(Stream.of(requirement()), setUp(rows, names)).toList())));
    verdict.comparisons().forEach(comparison -> lines.add(line(comparison, names)));
    verdict.missing().forEach(what -> lines.add(missing(what)));
    return lines;
  }

  /** For a claim that names rows which the plan does not have. */
  public Optional<String> obstacle() {
    return verdict.missing().stream()
        .findFirst()
        .map(
            what ->
                tr(
                    "Cannot be judged in full: '{0}' {1}",
                    trDeclared(verdict.claim().text()), missing(what)));
  }

  /** As a sentence begins: Does not hold. */
  public String outcome() {
    String label = label(verdict.outcome());
    return label.substring(0, 1).toUpperCase(Locale.ROOT) + label.substring(1);
  }

  private static String label(ClaimVerdict outcome) {
    return switch (outcome) {
      case HOLDS -> tr("holds");
      case DOES_NOT_HOLD -> tr("does not hold");
      case CANNOT_TELL -> tr("cannot tell");
    };
  }

  private String requirement() {
    Claim claim = verdict.claim();
    String least = claim.atLeast().map(Evidence::limit).orElse("");
    String most = claim.atMost().map(Evidence::limit).orElse("");
    String key = figure().key();
    boolean isRatio = claim.against().isPresent();
    if (most.isEmpty()) {
      return isRatio
          ? tr("It needs a ratio of at least {0} in {1}.", least, key)
          : tr("It needs {0} of at least {1}.", key, least);
    }
    if (least.isEmpty()) {
      return isRatio
          ? tr("It needs a ratio of at most {0} in {1}.", most, key)
          : tr("It needs {0} of at most {1}.", key, most);
    }
    return isRatio
        ? tr("It needs a ratio from {0} to {1} in {2}.", least, most, key)
        : tr("It needs {0} from {1} to {2}.", key, least, most);
  }

  /** Options or a replacement tool may make the run differ from what the claim describes. */
  private Stream<String> setUp(List<Row> rows, RowNames names) {
    String shared = names.shared();
    return Stream.concat(
        shared.isEmpty() ? Stream.empty() : Stream.of(tr("Measured: {0}.", shared)),
        rows.stream()
            .flatMap(row -> plan.partOf(row.workload()).substitutions().stream())
            .distinct()
            .map(Substitutions::describe));
  }

  private String line(ClaimComparison comparison, RowNames names) {
    List<Row> rows = comparison.rows();
    String figures =
        rows.stream().map(row -> names.of(row) + " " + figure().cell(row)).collect(joining(" / "));
    String ratio = rows.size() > 1 ? " = " + Unit.NONE.format(comparison.value()) : "";
    String measured =
        comparison
            .range()
            .filter(range -> Double.isFinite(range.low()))
            .map(range -> withInterval(figures + ratio, range))
            .orElse(figures + ratio);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        verdict.comparisons().size() > 1
            ? tr("{0}: {1}.", measured, label(comparison.outcome()))
            : tr("{0}.", measured));
    circumstances(rows).forEach(sentences::add);
    comparison.doubt().ifPresent(doubt -> sentences.add(doubt(doubt, rows)));
    return Messages.sentences(sentences);
  }

  /** Why the figures are as they are, as far as the run knows. */
  private Stream<String> circumstances(List<Row> rows) {
    if (rows.stream().anyMatch(row -> row.status() != Status.OK)) {
      return Stream.empty();
    }
    List<String> found = new ArrayList<>();
    found.add(tr("Limiter: {0}.", each(rows, RowColumns.limiter().cell())));
    if (figure() != Figure.ERROR_PCT && rows.stream().anyMatch(Row::hasErrors)) {
      found.add(tr("Errors: {0}.", each(rows, row -> Figure.ERROR_PCT.cell(row) + "%")));
    }
    if (rows.stream().map(Row::connectionsReused).distinct().count() > 1) {
      found.add(
          tr(
              "Keep-alive: {0}.",
              each(rows, row -> row.connectionsReused().orElse(false) ? tr("yes") : tr("no"))));
    }
    return found.stream();
  }

  private String doubt(ClaimComparison.Doubt doubt, List<Row> rows) {
    return switch (doubt) {
      case FAILED -> tr("A trial failed; its table says why.");
      case NOT_MEASURED ->
          tr(
              "Not measured: {0}",
              Messages.sentences(
                  rows.stream()
                      .filter(row -> row.status() == Status.SKIPPED)
                      .flatMap(row -> row.reason().stream())
                      .distinct()
                      .map(Message::text)
                      .toList()));
      case NO_FIGURE -> tr("This tool, scenario or JVM gives no such figure.");
      case SMOKE -> tr("A smoke run is too short to test a claim.");
      case ONE_ROUND -> tr("One round cannot show the noise. Take more with --rounds.");
      case NOISE -> tr("The limit lies inside the interval. Take more --rounds.");
      case LOWER_BOUND ->
          verdict.claim().figure().kind() == Figure.Kind.LATENCY
              ? tr("Some requests waited without being timed, so the true latency is higher.")
              : tr(
                  "The load was the bottleneck, so the rate is only a lower bound. Compare CPU time"
                      + " per request, or use a machine that can send more requests.");
    };
  }

  private static String missing(String what) {
    return what.isEmpty()
        ? tr("This run has no other row to compare it with.")
        : tr("This run has no row for {0}.", what);
  }

  private static String each(List<Row> rows, Function<Row, String> cell) {
    return rows.stream().map(cell).collect(joining(" / "));
  }

  private static String withInterval(String figures, Interval range) {
    String low = Numbers.forPeople(range.low());
    return Double.isInfinite(range.high())
        ? tr("{0} (95% interval {1} or more)", figures, low)
        : tr("{0} (95% interval {1} to {2})", figures, low, Numbers.forPeople(range.high()));
  }

  private static String limit(double value) {
    return Numbers.forScripts(value).toPlainString();
  }

  private Figure figure() {
    return verdict.claim().figure();
  }
}
