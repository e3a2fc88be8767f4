package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** All the rows of an experiment in one table, each server's classic and fair ones together. */
record Overview(Summary summary, RowTables tables) {
  Chapter chapter() {
    Plan plan = summary.record().plan();
    List<String> models = plan.servers().stream().map(server -> server.model().name()).toList();
    List<Row> rows =
        summary.rows().stream()
            .filter(any -> plan.parts().size() > 1)
            .sorted(
                Comparator.comparing(
                    row -> models.indexOf(plan.server(row.server()).model().name())))
            .toList();
    List<Column<Row>> columns = new ArrayList<>();
    columns.add(Column.names(tr("part"), new RowNames(rows)::settingInItsPart));
    columns.add(RowColumns.orStatus(RowColumns.of(Figure.OK_RPS)));
    Stream.concat(Stream.of(Figure.ERROR_PCT), plan.claims().stream().map(Claim::figure))
        .distinct()
        .filter(figure -> figure != Figure.OK_RPS)
        .map(RowColumns::of)
        .forEach(columns::add);
    return Chapter.of(
        Chapter.Kind.OVERVIEW, tr("Side by side"), tables.byServer("", rows, columns));
  }
}
