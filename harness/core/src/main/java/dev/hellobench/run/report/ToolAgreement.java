package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.render.Block;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Multiples;
import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Unit;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tool check: one server under each load tool, and whether the tools agree. */
record ToolAgreement(Summary summary, RowTables tables) {
  // Each tool has one round with a JVM of its own, and two of those can differ by 14%.
  private static final double ALIKE = 1.25;

  List<Block> blocks() {
    List<Row> checks =
        summary.toolChecks().stream().flatMap(check -> check.rows().stream()).toList();
    Map<Row, Row> usual = new LinkedHashMap<>();
    checks.forEach(check -> usualRow(check).ifPresent(row -> usual.put(check, row)));
    if (usual.isEmpty()) {
      return List.of();
    }
    Function<Row, Optional<Double>> ratio = row -> ratio(row, usual.getOrDefault(row, row));
    Row first = usual.values().iterator().next();
    List<Row> rows =
        usual.keySet().stream()
            .flatMap(check -> Stream.of(usual.get(check), check))
            .distinct()
            .toList();
    Grid grid =
        tables.byServer(
            "",
            rows,
            List.of(
                Column.names(tr("tool"), row -> row.workload().tool()),
                RowColumns.orStatus(RowColumns.of(Figure.OK_RPS)),
                Column.of(
                    "x " + first.workload().tool(),
                    row -> ratio.apply(row).map(Multiples::number).orElse(Unit.MISSING)),
                RowColumns.of(Figure.P99_MS),
                RowColumns.of(Figure.CPU_US_PER_REQUEST),
                RowColumns.limiter()));
    List<String> notes = new ArrayList<>();
    for (Section check : summary.toolChecks()) {
      TableNotes.of(check, summary.record())
          .forEach(note -> notes.add(tr("{0}: {1}", check.workload().tool(), note)));
    }
    return List.of(Block.Paragraph.of(verdict(first, checks, ratio)), grid, Block.Items.of(notes));
  }

  private static String verdict(
      Row usual, List<Row> checks, Function<Row, Optional<Double>> ratio) {
    List<Row> measured = checks.stream().filter(row -> ratio.apply(row).isPresent()).toList();
    if (measured.isEmpty()) {
      return "";
    }
    List<String> apart = new ArrayList<>();
    for (Row row : measured) {
      double times = ratio.apply(row).orElseThrow();
      if (Math.max(times, 1 / times) > ALIKE) {
        apart.add(tr("{0} shows {1} times that", row.workload().tool(), Multiples.number(times)));
      }
    }
    String scenario = usual.workload().scenario();
    return apart.isEmpty()
        ? tr(
            "The tools agree on {0}: each rate is within {1}% of that of {2}.",
            scenario, Numbers.percent(ALIKE - 1), usual.workload().tool())
        : tr(
            "The tools differ on {0}: {1} shows {2} ok/s, and {3}.",
            scenario, usual.workload().tool(), Figure.OK_RPS.cell(usual), Messages.clauses(apart));
  }

  private static Optional<Double> ratio(Row row, Row usual) {
    return row.status() == Status.OK && usual.status() == Status.OK
        ? usual.okRps().filter(rate -> rate > 0).flatMap(rate -> row.okRps().map(own -> own / rate))
        : Optional.empty();
  }

  /** The same server and load under the run's own tool. */
  private Optional<Row> usualRow(Row check) {
    return summary.sections().stream()
        .flatMap(section -> section.rows().stream())
        .filter(
            row ->
                Stream.of(Dimension.values())
                    .allMatch(
                        each -> each == Dimension.TOOL || row.in(each).equals(check.in(each))))
        .findFirst();
  }
}
