package dev.hellobench.run.claims;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;
import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Workload;
import dev.hellobench.render.Item;
import dev.hellobench.render.Link;
import dev.hellobench.report.Doubts;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Interval;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the figures behind a verdict. */
public record Evidence(ClaimResult verdict, Plan plan) {

  /**
   * What the claim needs, and then a line for each comparison, with links to its rows.
   *
   * @param chapterOf gives the title of the chapter that has a workload's rows
   */
  public List<Item> items(Function<Workload, String> chapterOf) {
    List<Row> rows = verdict.comparisons().stream().flatMap(each -> each.rows().stream()).toList();
    RowNames names = new RowNames(rows);
    List<Item> items = new ArrayList<>(List.of(Item.of(setUp(rows, names))));
    for (ClaimComparison comparison : verdict.comparisons()) {
      items.add(new Item(line(comparison, names), links(comparison, chapterOf)));
    }
    verdict.missing().forEach(what -> items.add(Item.of(missing(what))));
    return items;
  }

  public List<String> lines() {
    return items(workload -> "").stream().map(Item::text).toList();
  }

  private static List<Link> links(
      ClaimComparison comparison, Function<Workload, String> chapterOf) {
    List<String> titles =
        comparison.rows().stream().map(Row::workload).map(chapterOf).distinct().toList();
    return titles.size() == 1
        ? List.of(Link.toChapter(tr("See the rows"), titles.get(0)))
        : List.of(
            Link.toChapter(tr("See the first row"), titles.get(0)),
            Link.toChapter(tr("See the second row"), titles.get(1)));
  }

  /** For a claim that names rows which the plan does not have. */
  public Optional<String> obstacle() {
    String claim = trDeclared(verdict.claim().text());
    return verdict.missing().stream()
        .findFirst()
        .map(what -> tr("Cannot be judged in full: '{0}' {1}", claim, missing(what)));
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
    boolean isRatio = claim.against().isPresent();
    String unit = isRatio ? "" : FigureWords.unit(figure());
    String least = claim.atLeast().map(value -> limit(value) + unit).orElse("");
    String most = claim.atMost().map(value -> limit(value) + unit).orElse("");
    String range =
        most.isEmpty()
            ? tr("at least {0}", least)
            : least.isEmpty() ? tr("at most {0}", most) : tr("between {0} and {1}", least, most);
    String name = FigureWords.name(figure());
    return isRatio
        ? tr("The claim compares {0}. The ratio must be {1}.", name, range)
        : tr("The claim is about {0}, which must be {1}.", name, range);
  }

  /** Options or a replacement tool may make the run differ from what the claim describes. */
  private String setUp(List<Row> rows, RowNames names) {
    List<String> sentences = new ArrayList<>(List.of(requirement()));
    if (!names.shared().isEmpty()) {
      sentences.add(tr("Measured: {0}.", names.shared()));
    }
    rows.stream()
        .flatMap(row -> plan.partOf(row.workload()).substitutions().stream())
        .distinct()
        .forEach(made -> sentences.add(Doubts.substitution(made)));
    return Messages.sentences(sentences);
  }

  private String line(ClaimComparison comparison, RowNames names) {
    List<Row> rows = comparison.rows();
    List<String> parts = new ArrayList<>();
    rows.forEach(row -> parts.add(tr("{0}: {1}", names.of(row), FigureWords.value(figure(), row))));
    if (rows.size() > 1) {
      parts.add(tr("ratio {0}", Unit.NONE.format(comparison.value())));
    }
    String figures = Messages.clauses(parts);
    Optional<Interval> range = comparison.range().filter(ends -> Double.isFinite(ends.low()));
    String measured = range.map(ends -> withInterval(figures, ends)).orElse(figures);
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
      case NOT_MEASURED -> {
        Stream<Row> skipped = rows.stream().filter(row -> row.status() == Status.SKIPPED);
        Stream<Message> reasons = skipped.flatMap(row -> row.reason().stream()).distinct();
        yield tr("Not measured: {0}", Messages.sentences(reasons.map(Message::text).toList()));
      }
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

  /** The verdict as scripts read it. */
  public Map<String, @Nullable Object> record() {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("claim", trDeclared(verdict.claim().text()));
    record.put("verdict", verdict.outcome().label());
    record.put("evidence", Messages.sentences(lines()));
    record.put("note", verdict.claim().note().map(Messages::trDeclared).orElse(null));
    record.put("figure", verdict.claim().figure().key());
    record.put("comparisons", verdict.comparisons().stream().map(Evidence::recordOf).toList());
    return record;
  }

  private static Map<String, @Nullable Object> recordOf(ClaimComparison comparison) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("of", place(comparison.rows().get(0)));
    record.put("against", comparison.rows().size() > 1 ? place(comparison.rows().get(1)) : null);
    record.put("value", number(comparison.value()));
    record.put("low", number(comparison.range().map(Interval::low)));
    record.put("high", number(comparison.range().map(Interval::high)));
    record.put("verdict", comparison.outcome().label());
    return record;
  }

  private static Map<String, String> place(Row row) {
    Map<String, String> place = new LinkedHashMap<>();
    for (Dimension dimension : Dimension.values()) {
      row.in(dimension).ifPresent(value -> place.put(dimension.label(), value));
    }
    return place;
  }

  private static @Nullable BigDecimal number(Optional<Double> value) {
    return value.filter(Double::isFinite).map(Numbers::forScripts).orElse(null);
  }
}
