package dev.hellobench.micro;

import dev.hellobench.measure.Status;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * How one benchmark ended: the content of its {@code result.json}.
 *
 * @param reason why it failed or was skipped
 */
public record MicroResult(
    String benchmark, Status status, Optional<Message> reason, List<Fork> forks) {

  /** What one operation cost in one JVM: the mean of its measured iterations. */
  public record Fork(
      double wallMicros, Optional<Double> cpuMicros, Optional<Double> allocatedBytes) {}

  public static MicroResult ok(String benchmark, List<Fork> forks) {
    return new MicroResult(benchmark, Status.OK, Optional.empty(), forks);
  }

  public static MicroResult failed(String benchmark, Message reason) {
    return new MicroResult(benchmark, Status.FAILED, Optional.of(reason), List.of());
  }

  public static MicroResult skipped(String benchmark, Message reason) {
    return new MicroResult(benchmark, Status.SKIPPED, Optional.of(reason), List.of());
  }
}
