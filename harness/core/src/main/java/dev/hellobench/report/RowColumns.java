package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.render.Column;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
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
    return figure.kind() == Figure.Kind.RATE && row.isLowerBound() ? AT_LEAST : "";
  }

  public static Column<Row> spread(String heading, Figure low, Figure high) {
    return Column.of(heading, row -> low.unit().range(low.of(row), high.of(row)));
  }

  /** The row's server, with a star if it has a warning. */
  public static Column<Row> server() {
    return Column.names(tr("server"), row -> row.server() + star(row));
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

  public static Column<Row> kernelShare() {
    return Column.of(
        tr("in kernel %"),
        row -> Unit.WHOLE_PERCENT.format(row.kernelShare().map(share -> 100 * share)));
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
        "= marks results that are too close to rank, {0} a lower bound, and * a warning. CPU time"
            + " is per successful request, and depends on how busy the server was.",
        AT_LEAST);
  }
}
