package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.results.Row;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Optional;

/** Reasons not to trust some rows, which a run and an import both give. */
public final class Doubts {
  private Doubts() {}

  public static Optional<String> errors(List<Row> rows) {
    List<String> servers =
        rows.stream()
            .filter(row -> row.status() == Status.OK && row.hasErrors())
            .map(Row::server)
            .distinct()
            .toList();
    return servers.isEmpty()
        ? Optional.empty()
        : Optional.of(
            tr(
                "Some requests failed, and are not counted as throughput: {0}.",
                Messages.listed(servers)));
  }

  public static Optional<String> warnings(List<Row> rows) {
    long warned = rows.stream().filter(row -> !row.warnings().isEmpty()).count();
    return warned == 0
        ? Optional.empty()
        : Optional.of(
            tr(
                "Rows with a warning (*): {0} of {1}. Read it under the table before you quote the"
                    + " row.",
                warned, rows.size()));
  }
}
