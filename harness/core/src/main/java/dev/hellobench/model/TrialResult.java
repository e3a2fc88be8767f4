package dev.hellobench.model;

import java.util.List;
import java.util.Optional;

/**
 * A finished trial.
 *
 * @param reason why it failed or was skipped
 * @param measurement also kept for a trial that failed for its errors, as the evidence
 * @param logTail the last lines that a failed trial's server wrote, without stack frames
 */
public record TrialResult(
    Trial trial,
    Status status,
    Optional<String> reason,
    Optional<WarmUp> warmUp,
    Optional<Measurement> measurement,
    List<Warning> warnings,
    List<String> logTail) {

  public TrialResult {
    if (status == Status.OK ? measurement.isEmpty() : reason.isEmpty()) {
      throw new IllegalArgumentException("a trial has either figures or a reason for having none");
    }
  }

  public static TrialResult skipped(Trial trial, String reason) {
    return new TrialResult(
        trial,
        Status.SKIPPED,
        Optional.of(reason),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        List.of());
  }
}
