package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.BottleneckWording;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A column of figures in the tables for people. */
public record Column(String heading, Function<Row, String> cell) {
  public static final String MISSING = "n/a";

  public static Column of(String heading, Figure figure) {
    return new Column(heading, row -> number(figure.of(row)));
  }

  public static String number(Optional<Double> value) {
    return value.map(Numbers::forPeople).orElse(MISSING);
  }

  /** The successful rate, after that sign if it is a lower bound. */
  public static Column rate(String atLeast) {
    return new Column(tr("ok/s"), row -> (row.isLowerBound() ? atLeast : "") + number(row.okRps()));
  }

  public static Column spread(String heading, Figure low, Figure high) {
    return new Column(
        heading,
        row ->
            low.of(row).isEmpty()
                ? MISSING
                : tr("{0} to {1}", number(low.of(row)), number(high.of(row))));
  }

  public static Column busy() {
    return new Column(
        tr("at busy %"), row -> number(Figure.SERVER_BUSY_PCT.of(row).map(Math::rint)));
  }

  public static Column limiter() {
    return new Column(
        tr("limiter"),
        row -> row.limiter().map(Bottleneck::kind).map(BottleneckWording::cell).orElse(MISSING));
  }

  /** The row's server, with a star if it has a warning. */
  public static String marked(Row row) {
    return row.server() + (row.warnings().isEmpty() ? "" : "*");
  }

  /** The heading line and a line for each row, each starting with rank and server. */
  public static List<List<String>> grid(
      Table table, List<Column> columns, UnaryOperator<String> escape) {
    return grid(
        List.of("#", tr("server")),
        table.rows(),
        row ->
            List.of(
                table.rank(row).map(place -> (table.isTied(row) ? "=" : "") + place).orElse("-"),
                escape.apply(marked(row))),
        columns);
  }

  /** The same without ranks. */
  public static List<List<String>> byServer(
      List<Row> rows, UnaryOperator<String> escape, List<Column> columns) {
    return grid(List.of(tr("server")), rows, row -> List.of(escape.apply(marked(row))), columns);
  }

  /** The heading line and a line for each row, each starting with the cells that name it. */
  public static List<List<String>> grid(
      List<String> headings,
      List<Row> rows,
      Function<Row, List<String>> names,
      List<Column> columns) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(Stream.concat(headings.stream(), columns.stream().map(Column::heading)).toList());
    for (Row row : rows) {
      grid.add(
          Stream.concat(
                  names.apply(row).stream(),
                  columns.stream().map(column -> column.cell().apply(row)))
              .toList());
    }
    return grid;
  }
}
