package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.diagnosis.WarmUp;
import java.time.Duration;
import java.util.Optional;

/**
 * What one JVM did in all its turns of a pair.
 *
 * @param unanswered requests that still waited a second after the end of their turn
 * @param cpu all that it used from the pair's first turn to its last. At a fixed rate, the JIT
 *     compiler is left out. Empty if the system does not tell it
 * @param cpuWhileIdle the part of that which fell into the other JVM's turns
 * @param clockStep by how much {@code cpu} may be off. A released gate has none
 * @param toolBusyShare how much of its cores the generator used, from 0 to 1
 * @param firstError the generator's words for one of the unsuccessful requests
 */
public record SideMeasurement(
    long ok,
    long unsuccessful,
    long unanswered,
    double okRps,
    Optional<Duration> cpu,
    Duration cpuWhileIdle,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Duration> clockStep,
    Optional<Double> p99Ms,
    Optional<Long> edenBytes,
    double toolBusyShare,
    WarmUp.Outcome warmUp,
    Optional<String> firstError) {

  public Optional<Double> cpuMicrosPerRequest() {
    return cpu.flatMap(time -> perRequest(time.toNanos() / 1e3));
  }

  public Optional<Double> edenBytesPerRequest() {
    return edenBytes.flatMap(bytes -> perRequest(bytes.doubleValue()));
  }

  private Optional<Double> perRequest(double amount) {
    return ok == 0 ? Optional.empty() : Optional.of(amount / ok);
  }
}
