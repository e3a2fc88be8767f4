package dev.hellobench.run.report;

import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.render.Palette;
import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes the tables of a run's rows. On the page, each row has its colour and opens to its trials.
 */
final class RowTables {
  private final Palette palette;
  private final Map<Row, Integer> places = new HashMap<>();

  /** The rows are in the order of the document's details. */
  RowTables(List<Row> rows, Palette palette) {
    this.palette = palette;
    rows.forEach(row -> places.put(row, places.size()));
  }

  /** Each line starts with the row's server. */
  Grid byServer(String caption, List<Row> rows, List<Column<Row>> columns) {
    return grid(caption, rows, Stream.of(RowColumns.server()), columns);
  }

  /** Each line starts with the row's rank and server. */
  Grid ranked(String caption, Table table, List<Column<Row>> columns) {
    return grid(
        caption,
        table.rows(),
        Stream.of(RowColumns.rank(table), RowColumns.server(table)),
        columns);
  }

  private Grid grid(
      String caption, List<Row> rows, Stream<Column<Row>> names, List<Column<Row>> columns) {
    return Grid.of(
        caption,
        rows,
        Stream.concat(names, columns.stream()).toList(),
        row -> link(row, palette.styleOf(row.server())));
  }

  Optional<Grid.Link> link(Row row, int style) {
    return Optional.of(
        new Grid.Link(
            Optional.of(style),
            Optional.ofNullable(places.get(row)).filter(any -> !row.trials().isEmpty())));
  }
}
