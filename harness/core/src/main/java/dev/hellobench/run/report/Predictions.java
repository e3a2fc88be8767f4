package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import java.util.List;
import java.util.stream.Stream;

/** The rows of a section whose rate Little's law predicts, and why some are far off. */
record Predictions(List<Row> rows, Part part) {

  private static final double TOLERANCE_PERCENT = 10;
  private static final int WAITS_FOR_A_STEADY_RATE = 10;
  private static final double BUSY_PERCENT = 50;

  /** It has no rows if no request waits. */
  static Predictions of(Section section, RunRecord record) {
    List<Row> rows =
        section.measured().stream()
            .filter(row -> Figure.PREDICTED_RPS.of(row).isPresent())
            .toList();
    return new Predictions(rows, record.plan().partOf(section.workload()));
  }

  /** For a row that is far off, which of the law's assumptions does not hold. */
  Stream<String> miss(Row row) {
    return Figure.OF_PREDICTED_PCT.of(row).stream()
        .filter(percent -> rows.contains(row) && Math.abs(percent - 100) > TOLERANCE_PERCENT)
        .map(
            percent ->
                percent > 100 ? tr("a request took longer alone than under load.") : cause(row));
  }

  private String cause(Row row) {
    if (row.isLimitedBy(Bottleneck.Kind.SERVER_CONCURRENCY)) {
      return tr("the server admitted fewer requests at once than the prediction assumes.");
    }
    double waits =
        part.loadStyle()
            .requests()
            .map(requests -> requests / Figure.WAITING_AT_ONCE.of(row).orElseThrow())
            .orElse(
                part.timing().duration().toMillis() / Figure.LONE_REQUEST_MS.of(row).orElseThrow());
    if (Stream.of(Figure.SERVER_BUSY_PCT, Figure.TOOL_CPU_PCT)
        .anyMatch(busy -> busy.of(row).orElse(0.0) >= BUSY_PERCENT)) {
      return tr("a CPU was over half busy, so requests may have queued for it as well.");
    }
    if (waits < WAITS_FOR_A_STEADY_RATE) {
      return tr("the load lasted under ten waits, so its start and end distort the rate.");
    }
    return row.warnings().isEmpty() ? tr("the run shows no cause.") : tr("see the warnings.");
  }
}
