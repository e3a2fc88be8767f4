package dev.hellobench.model;

import java.util.List;
import java.util.Optional;

/**
 * A finished trial.
 *
 * @param reason why it failed or was skipped
 * @param measurement also kept for a trial that failed for its errors, as the evidence. Of a sweep,
 *     it is that of the highest rate held
 * @param logTail the last lines that a failed trial's server wrote, without stack frames
 */
public record TrialResult(
    Trial trial,
    Status status,
    Optional<String> reason,
    Optional<WarmUp> warmUp,
    Optional<Measurement> measurement,
    Optional<Limiter> limiter,
    Optional<Sweep> sweep,
    List<Warning> warnings,
    List<String> logTail) {

  public TrialResult {
    if (status == Status.OK ? measurement.isEmpty() : reason.isEmpty()) {
      throw new IllegalArgumentException("a trial has either figures or a reason for having none");
    }
  }

  public static TrialResult skipped(Trial trial, String reason) {
    return unmeasured(trial, Status.SKIPPED, reason, List.of());
  }

  public static TrialResult failed(Trial trial, String reason, List<String> logTail) {
    return unmeasured(trial, Status.FAILED, reason, logTail);
  }

  private static TrialResult unmeasured(
      Trial trial, Status status, String reason, List<String> logTail) {
    return new TrialResult(
        trial,
        status,
        Optional.of(reason),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        logTail);
  }
}
