package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.render.Block;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Column;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.run.findings.Criterion;
import dev.hellobench.run.findings.HoldFinding;
import dev.hellobench.stats.Point;
import java.util.ArrayList;
import java.util.List;

/** The table and the chart of a workload that holds requests. */
record HoldBlocks(Section section, RowTables tables) {
  List<Block> all() {
    List<Block> blocks = new ArrayList<>();
    for (Table table : section.tables()) {
      List<Column<Row>> columns = new ArrayList<>();
      columns.add(Column.of(tr("KB each"), Figure.KB_PER_WAITING_REQUEST::cell));
      columns.add(RowColumns.timesBest(table));
      columns.add(Column.of(Figure.MOST_WAITING.heading(), Criterion::mostWaiting));
      columns.addAll(RowColumns.of(Figure.STARTUP_MS, Figure.IDLE_RSS_MB));
      blocks.add(tables.ranked(Titles.caption(table), table, columns));
    }
    blocks.add(
        Block.Items.of(
            section.measured().stream()
                .flatMap(row -> HoldFinding.limitOf(row).stream())
                .toList()));
    return blocks;
  }

  static List<Chart> charts(SectionCharts charts) {
    Chart chart =
        new Chart.Lines(
            "memory",
            tr("Memory as more requests wait"),
            tr(
                "Live heap and resident memory outside the heap, in the first round. A line ends"
                    + " where its server could take no more."),
            Chart.Axis.linear(tr("waiting requests")),
            Chart.Axis.linear(tr("MB")),
            charts.lines(HoldBlocks::readings));
    return chart.isEmpty() ? List.of() : List.of(chart);
  }

  private static List<Point> readings(Row row) {
    return row.measurements().get(0).held().orElseThrow().readings().stream()
        .map(
            each ->
                new Point(
                    each.waiting(),
                    (each.liveHeapBytes() + each.outsideHeapBytes()) / (double) (1 << 20)))
        .toList();
  }
}
