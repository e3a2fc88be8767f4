package dev.hellobench.importer;

import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.results.Readings;
import dev.hellobench.results.Row;
import java.util.List;
import java.util.Optional;

/**
 * A result that was recorded elsewhere: the content of an imported trial's {@code result.json}.
 *
 * @param name that of its row, made from the file's; no other result of the import has it
 * @param file as the user gave it
 */
public record Imported(int number, String name, String file, Recording recording) {
  /** In place of a scenario's name, since saved output does not describe its request. */
  static final String UNKNOWN_SCENARIO = "imported";

  public Trial trial() {
    Recording.Setup setup = recording.setup();
    return new Trial(
        number,
        name,
        new Workload(
            UNKNOWN_SCENARIO,
            recording.tool(),
            setup.connections().orElse(Workload.UNKNOWN_CONNECTIONS),
            setup.rate(),
            Optional.empty(),
            Optional.empty()),
        1);
  }

  Readings readings() {
    return new Readings(
        recording.okRps(),
        recording.reportedRps(),
        recording.load(),
        recording.latency(),
        recording.gc(),
        Optional.empty());
  }

  /**
   * A row of one round, for charts and comparisons. They need a rate of successes, which not every
   * result has.
   */
  Optional<Row> row() {
    if (recording.load().isEmpty() || !recording.hasRate()) {
      return Optional.empty();
    }
    TrialResult round =
        new TrialResult(
            trial(),
            Status.OK,
            Optional.empty(),
            Optional.empty(),
            Optional.of(Measurement.ofLoad(recording.load().get(), recording.setup().keepAlive())),
            Optional.empty(),
            Optional.empty(),
            recording.warnings(),
            List.of(),
            Optional.empty(),
            Optional.empty());
    return Optional.of(new Row(name, trial().workload(), List.of(round)));
  }
}
