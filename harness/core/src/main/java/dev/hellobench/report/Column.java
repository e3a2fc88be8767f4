package dev.hellobench.report;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A column of figures in the tables for people. */
record Column(String heading, Function<Row, String> cell) {
  static final String MISSING = "n/a";

  static Column of(String heading, Figure figure) {
    return new Column(heading, row -> figure.of(row).map(Numbers::forPeople).orElse(MISSING));
  }

  /** The heading line and a line for each row, each starting with rank and server. */
  static List<List<String>> grid(Table table, List<Column> columns, UnaryOperator<String> escape) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        Stream.concat(Stream.of("#", "server"), columns.stream().map(Column::heading)).toList());
    for (Row row : table.rows()) {
      String rank = table.rank(row).map(String::valueOf).orElse("-");
      String server = escape.apply(row.server() + (row.warnings().isEmpty() ? "" : "*"));
      grid.add(
          Stream.concat(
                  Stream.of(rank, server), columns.stream().map(column -> column.cell().apply(row)))
              .toList());
    }
    return grid;
  }
}
