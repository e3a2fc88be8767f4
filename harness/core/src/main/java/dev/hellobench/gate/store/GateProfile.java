package dev.hellobench.gate.store;

import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The methods that cost more in the candidate, the largest gain first.
 *
 * @param folder has the logs and the {@link PairStacks}, and is relative to the gate's folder
 * @param reason why there is no profile
 */
public record GateProfile(
    Optional<String> folder,
    Optional<Message> reason,
    List<Gain> cpuMicros,
    List<Gain> allocatedBytes) {
  public static GateProfile missing(Message reason) {
    return new GateProfile(Optional.empty(), Optional.of(reason), List.of(), List.of());
  }

  /**
   * One method's cost per request on each side.
   *
   * @param mostlyIn the method below it that has most of the gain, if it is not the method itself
   */
  public record Gain(String method, double baseline, double candidate, Optional<String> mostlyIn) {
    public double amount() {
      return candidate - baseline;
    }
  }
}
