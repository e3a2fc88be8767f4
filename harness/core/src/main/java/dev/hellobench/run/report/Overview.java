package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.measure.Status;
import dev.hellobench.report.Column;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.suite.Plan;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** All the rows of an experiment in one table, each server's classic and fair ones together. */
record Overview(Summary summary) {
  static String title() {
    return tr("Side by side");
  }

  boolean isOfUse() {
    return summary.record().plan().parts().size() > 1;
  }

  /** The rate, the errors, and whatever else the claims speak of. */
  List<Column> columns(String atLeast) {
    Stream<Column> claimed =
        summary.record().plan().claims().stream()
            .map(claim -> Figure.of(claim.figure()))
            .distinct()
            .filter(figure -> figure != Figure.OK_RPS && figure != Figure.ERROR_PCT)
            .map(figure -> Column.of(heading(figure), figure));
    return Stream.concat(
            Stream.of(rate(atLeast), Column.of(tr("err %"), Figure.ERROR_PCT)), claimed)
        .toList();
  }

  List<Row> rows() {
    Plan plan = summary.record().plan();
    List<String> models = plan.servers().stream().map(server -> server.model().name()).toList();
    return summary.rows().stream()
        .sorted(
            Comparator.comparing(row -> models.indexOf(plan.server(row.server()).model().name())))
        .toList();
  }

  List<List<String>> grid(List<Column> columns, UnaryOperator<String> escape) {
    List<Row> rows = rows();
    RowNames names = new RowNames(rows);
    return Column.grid(
        List.of(tr("server"), tr("part")),
        rows,
        row -> List.of(escape.apply(Column.marked(row)), escape.apply(names.settingInItsPart(row))),
        columns);
  }

  private static String heading(Figure figure) {
    String key = figure.key().replace('_', ' ');
    return Map.of(
            Figure.REPORTED_RPS,
            tr("reported/s"),
            Figure.OF_PREDICTED_PCT,
            tr("% of predicted"),
            Figure.CPU_US_PER_REQUEST,
            tr("CPU us"),
            Figure.TOOL_CPU_US_PER_REQUEST,
            tr("tool CPU us"),
            Figure.REQUESTS_PER_CONNECTION,
            tr("req/conn"),
            Figure.YOUNG_GCS,
            tr("young GCs"),
            Figure.ALLOC_BYTES_PER_REQUEST,
            tr("Eden B/req"))
        .getOrDefault(figure, trFinished(key));
  }

  private static Column rate(String atLeast) {
    Column rate = Column.rate(atLeast);
    return new Column(
        rate.heading(),
        row -> row.status() == Status.OK ? rate.cell().apply(row) : RowNames.status(row.status()));
  }
}
