package dev.hellobench.compare;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.compare.RowPairs.FigureChange;
import dev.hellobench.measure.Status;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Percents;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What {@code hellobench compare} prints.
 *
 * @param names the two folders, as the user gave them
 */
public record CompareReport(Sides<String> names, RowPairs compared) {
  public String terminal() {
    List<String> differences = ConditionDifferences.of(compared);
    List<Chapter> chapters = new ArrayList<>();
    chapters.add(
        Chapter.of(
            Chapter.Kind.CONDITIONS,
            tr("What differs between the runs"),
            Block.Items.of(List.of("A: " + names.baseline(), "B: " + names.candidate())),
            Block.Items.of(
                differences.isEmpty()
                    ? List.of(tr("Machine, JDK, flags and tools are the same."))
                    : differences)));
    for (Sides<Row> rows : compared.matched()) {
      chapters.add(
          Chapter.of(
              Chapter.Kind.RESULTS,
              name(rows.baseline(), Side.BASELINE),
              RowPairs.areComparable(rows) ? table(rows) : Block.Paragraph.of(obstacle(rows))));
    }
    chapters.add(
        Chapter.of(
            Chapter.Kind.RESULTS,
            tr("Not compared"),
            Block.Items.of(Stream.of(Side.values()).flatMap(this::alone).toList())));
    if (!compared.matched().isEmpty()) {
      chapters.add(Chapter.of(Chapter.Kind.FINDINGS, "", Block.Items.of(caveats())));
    }
    return Document.of(chapters).terminal();
  }

  public String json() {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("differences", Messages.in(Language.EN, () -> ConditionDifferences.of(compared)));
    document.put("rows", compared.matched().stream().map(CompareReport::record).toList());
    Sides<List<Row>> alone = compared.alone();
    document.put("only_in_a", alone.baseline().stream().map(CompareReport::key).toList());
    document.put("only_in_b", alone.candidate().stream().map(CompareReport::key).toList());
    return Json.write(document);
  }

  private static Grid table(Sides<Row> rows) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(List.of("", "A", "B", tr("change"), tr("interval"), ""));
    RowPairs.changes(rows).forEach(change -> grid.add(cells(change, rows)));
    Sides<String> errors = rows.map(row -> row.errorPercent().map(Percents::plain).orElse("-"));
    grid.add(List.of(tr("errors"), errors.baseline(), errors.candidate(), "", "", ""));
    return Grid.ofCells(grid);
  }

  private static List<String> cells(FigureChange change, Sides<Row> rows) {

    String mark =
        change.bounds().isEmpty()
            ? tr("too few rounds")
            : change.isSignificant() ? "" : tr("not significant");
    return List.of(
        change.figure().title(),
        cell(change.figure(), rows.baseline()),
        cell(change.figure(), rows.candidate()),
        change.percent().map(Percents::signed).orElse("-"),
        change.bounds().map(Percents::between).orElse("-"),
        change.percent().isEmpty() ? "" : mark);
  }

  private static String cell(Figure figure, Row row) {
    return figure
        .of(row)
        .map(value -> RowColumns.boundMark(figure, row) + figure.unit().withSuffix(value))
        .orElse("-");
  }

  private static String obstacle(Sides<Row> rows) {
    if (rows.both().allMatch(row -> row.status() == Status.OK)) {
      return tr(
          "Connections were kept alive in one run and not in the other, so nothing is compared.");
    }
    Sides<String> statuses = rows.map(row -> RowNames.status(row.status()));
    return tr(
        "{0}: {1} in A; {2} in B", tr("Not compared"), statuses.baseline(), statuses.candidate());
  }

  private Stream<String> alone(Side side) {
    return compared.alone().of(side).stream()
        .map(row -> tr("Only in {0}: {1}", side == Side.BASELINE ? "A" : "B", name(row, side)));
  }

  private String name(Row row, Side side) {
    return tr(
        "{0} ({1})", row.server(), new RowNames(compared.runs().of(side).rows()).workloadOf(row));
  }

  private List<String> caveats() {
    Stream<String> ofRuns = compared.runs().both().flatMap(run -> run.caveat().stream()).distinct();
    String method =
        tr(
            "The 95% confidence intervals come from the rounds within each run. A machine's speed"
                + " also changes between runs, so use 'hellobench gate' to judge a change.");
    return Stream.concat(ofRuns, Stream.of(method)).toList();
  }

  private static Map<String, Object> key(Row row) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("server", row.server());
    entry.put("workload", row.workload());
    return entry;
  }

  private static Map<String, Object> record(Sides<Row> rows) {
    Map<String, Object> entry = key(rows.baseline());
    entry.put("status_a", rows.baseline().status());
    entry.put("status_b", rows.candidate().status());
    entry.put("comparable", RowPairs.areComparable(rows));
    if (RowPairs.areComparable(rows)) {
      RowPairs.changes(rows).forEach(change -> entry.put(change.figure().key(), record(change)));
    }
    return entry;
  }

  private static Map<String, Object> record(FigureChange change) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("a", change.values().baseline().map(Numbers::forScripts));
    entry.put("b", change.values().candidate().map(Numbers::forScripts));
    entry.put("change_pct", change.percent().map(Numbers::forScripts));
    entry.put("low_pct", change.bounds().map(bounds -> Numbers.forScripts(bounds.low())));
    entry.put("high_pct", change.bounds().map(bounds -> Numbers.forScripts(bounds.high())));
    entry.put("significant", change.isSignificant());
    return entry;
  }
}
