package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.suite.Part.Substitution;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Optional;

/** Reasons not to trust some figures. */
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

  /** How far a preset's figures can be trusted. */
  public static String ofPreset(Preset preset) {
    return switch (preset) {
      case SMOKE ->
          tr(
              "A smoke run shows that things work. The servers have no time to warm up (*), so its"
                  + " figures do not show their speed, and it has no ranks.");
      case QUICK ->
          tr(
              "The rounds are short, and show one machine on one day. --preset full measures"
                  + " longer.");
      case FULL -> tr("Each rate is the median of its rounds.");
    };
  }

  /** Tells of a tool or a JDK that a suite asks for and the machine lacks. */
  public static String substitution(Substitution made) {
    return made.standIn()
        .map(other -> tr("{0} stands in for {1}, which is not installed.", other, made.missing()))
        .orElse(tr("{0} is not installed, and is left out.", made.missing()));
  }
}
