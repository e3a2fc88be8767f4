package dev.hellobench.measure.diagnosis;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** How a trial's warm-up went, slice by slice. */
public record WarmUp(Outcome outcome, Duration took, List<Slice> slices) {
  public static final WarmUp NONE = new WarmUp(Outcome.CUT_SHORT, Duration.ZERO, List.of());

  public static Optional<Double> highestRate(List<Slice> slices) {
    return slices.stream().flatMap(slice -> slice.okRps().stream()).max(Double::compare);
  }

  /** Why the warm-up ended. */
  public enum Outcome {
    SETTLED,
    /** The limit came first. */
    CUT_SHORT,
    /** The compiler could not be watched, so the warm-up ran to its limit. */
    UNWATCHED
  }

  /** One short burst of load, and the time that the JIT compiler spent on it. */
  public record Slice(Optional<Double> okRps, Optional<Duration> compiling) {}
}
