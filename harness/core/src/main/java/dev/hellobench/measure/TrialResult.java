package dev.hellobench.measure;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * A finished trial.
 *
 * @param reason why it failed or was skipped
 * @param measurement also kept for a trial that failed for its errors, as the evidence. Of a sweep,
 *     it is that of the highest rate held
 * @param logTail the last lines that a failed trial's server wrote, without stack frames
 * @param machineFault a trial that has one is measured again when its run is resumed
 * @param reference only for a trial that was not measured together with the first ones of its round
 */
public record TrialResult(
    Trial trial,
    Status status,
    Optional<Message> reason,
    Optional<WarmUp> warmUp,
    Optional<Measurement> measurement,
    Optional<Bottleneck> limiter,
    Optional<Sweep> sweep,
    List<Warning> warnings,
    List<String> logTail,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<MachineFault> machineFault,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Reference> reference) {

  /** A cause of failure that is not the server's fault. */
  public enum MachineFault {
    HOST_LOST,
    PAUSED
  }

  /**
   * The figures of a server that has its own trial in this round, and was measured again in this
   * trial's group. The two readings show how the machine's speed changed between the groups.
   */
  public record Reference(String server, double okRps, Optional<Double> cpuMicrosPerRequest) {}

  public TrialResult {
    if (status == Status.OK ? measurement.isEmpty() : reason.isEmpty()) {
      throw new IllegalArgumentException("a trial has either figures or a reason for having none");
    }
  }

  public static TrialResult skipped(Trial trial, Message reason) {
    return unmeasured(trial, Status.SKIPPED, reason, List.of());
  }

  public static TrialResult failed(Trial trial, Message reason, List<String> logTail) {
    return unmeasured(trial, Status.FAILED, reason, logTail);
  }

  /** Of a scenario that holds requests. It has no rate, and so no bottleneck. */
  static TrialResult ofMemory(Trial trial, WarmUp warmUp, Measurement measurement) {
    return new TrialResult(
        trial,
        Status.OK,
        Optional.empty(),
        Optional.of(warmUp),
        Optional.of(measurement),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  public TrialResult causedBy(MachineFault fault) {
    return new TrialResult(
        trial,
        status,
        reason,
        warmUp,
        measurement,
        limiter,
        sweep,
        warnings,
        logTail,
        Optional.of(fault),
        reference);
  }

  public TrialResult beside(Reference shared) {
    return new TrialResult(
        trial,
        status,
        reason,
        warmUp,
        measurement,
        limiter,
        sweep,
        warnings,
        logTail,
        machineFault,
        Optional.of(shared));
  }

  private static TrialResult unmeasured(
      Trial trial, Status status, Message reason, List<String> logTail) {
    return new TrialResult(
        trial,
        status,
        Optional.of(reason),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        logTail,
        Optional.empty(),
        Optional.empty());
  }
}
