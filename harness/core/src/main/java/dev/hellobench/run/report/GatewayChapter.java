package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Unit;
import dev.hellobench.run.findings.GatewayCost;
import java.util.List;

/** What each gateway adds, in one table. */
record GatewayChapter(Summary summary) {
  Chapter chapter() {
    List<GatewayCost> costs =
        summary.sections().stream()
            .flatMap(section -> GatewayCost.allIn(section, summary.record().plan()).stream())
            .toList();
    RowNames names = new RowNames(costs.stream().map(GatewayCost::gateway).toList());
    return Chapter.of(
        Chapter.Kind.OVERVIEW,
        tr("What a gateway adds"),
        Grid.of(
            "",
            costs,
            List.of(
                Column.names(
                    tr("server"),
                    cost -> cost.gateway().server() + RowColumns.star(cost.gateway())),
                Column.names(tr("load"), cost -> names.workloadOf(cost.gateway())),
                Column.of(tr("added p50 ms"), cost -> cost.addedMillisText(Figure.P50_MS)),
                Column.of(
                    tr("added p99 ms"),
                    cost -> Unit.MILLISECONDS.format(cost.addedMillis(Figure.P99_MS))),
                Column.of(
                    tr("added CPU µs"), cost -> Unit.MICROSECONDS.format(cost.addedCpuMicros())))),
        Block.Paragraph.aside(
            costs.isEmpty()
                ? ""
                : tr(
                    "Read the latency at the fixed rate: at full speed, it is mostly time in a"
                        + " queue. Read the CPU time at full speed: at a low rate, it includes"
                        + " waking up for each request.")));
  }
}
