package dev.hellobench.report;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The latency of successes alone, for the rows whose quick errors can make them look fast. */
record OkLatencies(List<Row> rows) {

  /** Empty if no row has both errors and the figures. */
  static Optional<OkLatencies> of(Section section) {
    List<Row> rows =
        section.measured().stream()
            .filter(row -> row.errorPercent().orElse(0.0) > 0)
            .filter(row -> Figure.OK_P50_MS.of(row).isPresent())
            .toList();
    return rows.isEmpty() ? Optional.empty() : Optional.of(new OkLatencies(rows));
  }

  static String caption() {
    return tr("Latency of the successful answers alone");
  }

  List<List<String>> grid(UnaryOperator<String> escape) {
    return Column.grid(
        List.of(tr("server")),
        rows,
        row -> List.of(escape.apply(Column.marked(row))),
        List.of(
            Column.of(tr("err %"), Figure.ERROR_PCT),
            Column.of(tr("ok p50 ms"), Figure.OK_P50_MS),
            Column.of(tr("ok p99 ms"), Figure.OK_P99_MS)));
  }
}
