package dev.hellobench.importer;

import dev.hellobench.importer.read.ImportedSetup;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.http.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A result that was recorded elsewhere: the content of an imported trial's {@code result.json}.
 *
 * @param name that of its row, made from the file's; no other result of the run has it
 * @param file as the user gave it
 */
public record Imported(int number, String name, String file, Recording recording) {
  /** Stands in for the request, which a saved output does not describe. */
  public static final Scenario SCENARIO =
      new Scenario(
          "imported",
          "Output that was recorded elsewhere.",
          "",
          false,
          1,
          Optional.empty(),
          Duration.ZERO,
          Optional.empty());

  public Trial trial() {
    ImportedSetup setup = recording.setup();
    return new Trial(
        number,
        name,
        new Workload(
            SCENARIO.name(),
            recording.tool(),
            setup.connections().orElse(Workload.UNKNOWN_CONNECTIONS),
            setup.rate()),
        1);
  }

  /** As a row of the tables. They need a rate of successes, which not every result has. */
  Optional<TrialResult> asTrialResult() {
    return recording
        .load()
        .filter(any -> recording.hasRate())
        .map(
            load ->
                new TrialResult(
                    trial(),
                    Status.OK,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.of(Measurement.imported(load, recording.setup())),
                    Optional.empty(),
                    Optional.empty(),
                    recording.warnings(),
                    List.of(),
                    Optional.empty()));
  }
}
