package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.render.Column;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.stream.Stream;

/** The columns that a table of rows can have. Most show one {@link Figure}. */
public final class RowColumns {
  /** Marks a lower bound. */
  public static final String AT_LEAST = "≥";

  private RowColumns() {}

  public static Column<Row> of(Figure figure) {
    return Column.of(figure.heading(), row -> boundMark(figure, row) + figure.cell(row));
  }

  public static List<Column<Row>> of(Figure... figures) {
    return Stream.of(figures).map(RowColumns::of).toList();
  }

  public static String boundMark(Figure figure, Row row) {
    boolean isRate =
        figure.kind() == Figure.Kind.RATE
            || (figure == Figure.OFFERED_RPS && !row.sweeps().isEmpty());
    return isRate && row.isLowerBound() ? AT_LEAST : "";
  }

  public static Column<Row> spread(String heading, Figure low, Figure high) {
    return Column.of(heading, row -> low.unit().range(low.of(row), high.of(row)));
  }

  /** The row's server, with a star if it has a warning. */
  public static Column<Row> server() {
    return Column.names(tr("server"), row -> row.server() + star(row));
  }

  /** The same, and marked if it closes its connections while others in the table do not. */
  public static Column<Row> server(Table table) {
    boolean mixed = table.mixesKeepAlive();
    return Column.names(
        tr("server"),
        row ->
            mixed && row.closesConnections()
                ? tr("{0} (closes)", row.server() + star(row))
                : row.server() + star(row));
  }

  public static Column<Row> timesBest(Table table) {
    return Column.of(
        table.comparison().hasIntervals() ? tr("x best (95% interval)") : tr("x best"),
        row -> table.timesBest(row).map(Multiples::cell).orElse(Unit.MISSING));
  }

  /** The clients that had no answer when the load ended, and the requests that failed. */
  public static Column<Row> leftWaiting() {
    return Column.of(tr("left waiting"), RowColumns::leftWaiting);
  }

  private static String leftWaiting(Row row) {
    if (!row.hasErrors()) {
      return Figure.UNANSWERED.cell(row);
    }
    String failed = tr("{0}% failed", Figure.ERROR_PCT.cell(row));
    return Figure.UNANSWERED.of(row).orElse(0.0) > 0
        ? Messages.clauses(List.of(Figure.UNANSWERED.cell(row), failed))
        : failed;
  }

  /** Of the CPU time that the tool's threads can use, as in the evidence of a limiter. */
  public static Column<Row> toolBusy() {
    return Column.of(
        tr("tool busy %"),
        row ->
            Unit.WHOLE_PERCENT.format(
                row.median(Measurement::toolBusyShare).map(share -> 100 * share)));
  }

  public static String star(Row row) {
    return row.warnings().isEmpty() ? "" : "*";
  }

  public static Column<Row> rank(Table table) {
    return Column.of(
        "#",
        row -> table.rank(row).map(place -> (table.isTied(row) ? "=" : "") + place).orElse("-"));
  }

  public static Column<Row> limiter() {
    return Column.of(
        tr("limiter"),
        row -> row.limiter().map(Bottleneck::kind).map(Bottleneck.Kind::cell).orElse(Unit.MISSING));
  }

  /** The same column, which says so for a row that failed or was skipped. */
  public static Column<Row> orStatus(Column<Row> column) {
    return new Column<>(
        column.header(),
        row ->
            row.status() == Status.OK ? column.cell().apply(row) : RowNames.status(row.status()));
  }

  /** Explains the signs in the tables. */
  public static String legend() {
    return tr(
        "x best is how many times worse than the best row. = marks results that are too close to"
            + " rank, {0} a lower bound, and * a warning, which stands under the row's own table.",
        AT_LEAST);
  }
}
