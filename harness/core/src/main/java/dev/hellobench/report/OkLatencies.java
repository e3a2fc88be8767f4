package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The latency of successes alone, for the rows whose quick errors can make them look fast. */
public record OkLatencies(List<Row> rows) {

  /** Empty if no row has both errors and the figures. */
  public static Optional<OkLatencies> of(Section section) {
    List<Row> rows =
        section.measured().stream()
            .filter(row -> row.errorPercent().orElse(0.0) > 0)
            .filter(row -> Figure.OK_P50_MS.of(row).isPresent())
            .toList();
    return rows.isEmpty() ? Optional.empty() : Optional.of(new OkLatencies(rows));
  }

  public static String caption() {
    return tr("Latency of the successful answers alone");
  }

  public List<List<String>> grid(UnaryOperator<String> escape) {
    return Column.byServer(
        rows,
        escape,
        List.of(
            Column.of(tr("err %"), Figure.ERROR_PCT),
            Column.of(tr("ok p50 ms"), Figure.OK_P50_MS),
            Column.of(tr("ok p99 ms"), Figure.OK_P99_MS)));
  }
}
