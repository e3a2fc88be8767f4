package dev.hellobench.importer.read;

import java.util.Optional;

/**
 * The settings of a saved run, from its output or from the command line above it.
 *
 * @param target the URL, or the name of a JMeter sampler
 * @param rate the fixed rate of an open loop
 */
public record ImportedSetup(
    Optional<String> target,
    Optional<Integer> connections,
    Optional<Integer> rate,
    Optional<Double> seconds,
    Optional<Boolean> keepAlive) {
  /** For outputs that show neither a fixed rate nor keep-alive. */
  public static ImportedSetup of(
      Optional<String> target, Optional<Integer> connections, Optional<Double> seconds) {
    return new ImportedSetup(target, connections, Optional.empty(), seconds, Optional.empty());
  }
}
