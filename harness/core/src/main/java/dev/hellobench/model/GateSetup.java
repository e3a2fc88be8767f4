package dev.hellobench.model;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a gate compared, where, and by which rule.
 *
 * @param duration of the load on each JVM, all its slices together
 * @param libraries the versions in the hellobench that measured
 */
public record GateSetup(
    GateRule rule,
    Sides<Entrant> sides,
    int connections,
    Duration duration,
    Machine machine,
    Optional<Pinning> pinning,
    Map<String, String> libraries) {

  /**
   * One side.
   *
   * @param given the jar, folder or ref, as the user named it
   */
  public record Entrant(
      String given,
      Optional<String> commit,
      JavaVersion jdk,
      List<String> jvmFlags,
      List<String> args) {}
}
