package dev.hellobench.importer.read;

import java.util.Optional;

/**
 * What a saved output, or the command above it, tells of how it came about.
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
  /** All that JMeter and jstat may tell. */
  public static ImportedSetup of(
      Optional<String> target, Optional<Integer> connections, Optional<Double> seconds) {
    return new ImportedSetup(target, connections, Optional.empty(), seconds, Optional.empty());
  }
}
