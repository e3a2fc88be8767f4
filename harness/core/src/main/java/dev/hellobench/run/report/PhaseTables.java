package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Figure;
import dev.hellobench.results.KindResult;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
import dev.hellobench.run.findings.Criterion;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tables of a workload with phases, and that of a mix. */
record PhaseTables(Section section, Scenario scenario, RowTables tables) {
  private record KindLine(String server, String name, KindResult result) {}

  Grid main(Table table) {
    List<Column<Row>> columns =
        new ArrayList<>(List.of(column(table.figure()), RowColumns.timesBest(table)));
    columns.add(
        column(table.figure() == Figure.P99_MS ? Figure.CPU_US_PER_REQUEST : Figure.P99_MS));
    columns.add(column(Figure.ERROR_PCT));
    boolean disturbed = scenario.phases().flatMap(Phases::disturbance).isPresent();
    columns.add(
        disturbed
            ? Column.of(Figure.RECOVERY_S.heading(), Criterion::recovery)
            : column(Figure.OK_RPS));
    columns.add(RowColumns.limiter());
    return tables.ranked(Titles.caption(table), table, columns);
  }

  private Column<Row> column(Figure figure) {
    return figure == Figure.FIRST_KIND_P99_MS
        ? Column.of(tr("{0} p99 ms", scenario.kinds().get(0).name()), figure::cell)
        : RowColumns.of(figure);
  }

  Grid whatPiledUp() {
    List<Column<Row>> columns =
        new ArrayList<>(
            RowColumns.of(
                Figure.IN_TIME_PCT, Figure.MOST_IN_FLIGHT, Figure.THREADS, Figure.MAX_MS));
    if (section.measured().stream().anyMatch(Row::hasErrors)) {
      columns.add(count(tr("502 to 504"), load -> load.detail().orElseThrow().overloadAnswers()));
      columns.add(count(tr("timeouts"), load -> load.errors().getOrDefault("timeout", 0L)));
    }
    long limitMillis = scenario.phases().orElseThrow().latencyLimit().toMillis();
    return tables.byServer(
        tr(
            "What piled up. In time means a success within {0} ms",
            Numbers.forPeople((double) limitMillis)),
        section.measured(),
        columns);
  }

  /** As in a typical round. */
  private static Column<Row> count(String heading, Function<LoadResult, Long> count) {
    return Column.of(
        heading,
        row ->
            Unit.NONE.format(
                row.median(round -> Optional.of(count.apply(round.load()))).map(Math::rint)));
  }

  /** It has no lines without a mix. */
  Grid byKind() {
    List<KindLine> lines = new ArrayList<>();
    for (int place = 0; scenario.mix().isPresent() && place < scenario.kinds().size(); place++) {
      for (Row row : section.measured()) {
        lines.add(
            new KindLine(row.server(), scenario.kinds().get(place).name(), row.kinds().get(place)));
      }
    }
    return Grid.of(
        tr("Each kind of request, in all rounds"),
        lines,
        List.of(
            Column.names(tr("request"), KindLine::name),
            Column.names(tr("server"), KindLine::server),
            Column.of(tr("requests"), line -> Numbers.forPeople((double) line.result().requests())),
            Column.of(tr("failed"), line -> Numbers.forPeople((double) line.result().failed())),
            percentile(Figure.P50_MS, 50),
            percentile(Figure.P99_MS, 99)));
  }

  private static Column<KindLine> percentile(Figure figure, double percent) {
    return Column.of(
        figure.heading(),
        line -> figure.unit().format(line.result().latency().percentileMillis(percent)));
  }
}
