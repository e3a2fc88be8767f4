package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The tables that follow each server along a series: one for each figure, with a column for each
 * step.
 */
record SeriesTables(Series series, Plan plan) {
  List<Grid> all() {
    return Stream.of(Figure.OK_RPS, Figure.P99_MS, Figure.CPU_US_PER_REQUEST)
        .map(this::of)
        .toList();
  }

  private Grid of(Figure figure) {
    List<List<String>> cells = new ArrayList<>();
    cells.add(line(figure.heading(), series.sections().stream().map(this::heading)));
    Function<Row, String> cell = RowColumns.of(figure).cell();
    Column<Row> starred = Column.of("", row -> cell.apply(row) + RowColumns.star(row));
    for (ServerSpec server : plan.partOf(series.sections().get(0).workload()).servers()) {
      List<Row> rows = series.rowsOf(server.name());
      boolean closes = rows.stream().anyMatch(Row::closesConnections);
      String name = closes ? tr("{0} (no keep-alive)", server.name()) : server.name();
      cells.add(line(name, rows.stream().map(RowColumns.orStatus(starred).cell())));
    }
    return Grid.ofCells(cells);
  }

  private String heading(Section section) {
    return Numbers.forPeople(series.axis().valueOf(section.workload()));
  }

  private static List<String> line(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }
}
