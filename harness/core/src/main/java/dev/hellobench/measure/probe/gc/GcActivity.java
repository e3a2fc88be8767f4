package dev.hellobench.measure.probe.gc;

import java.util.Optional;

/**
 * What the collector did between the first and the last jstat sample. A figure is empty under a
 * collector that has no such thing, or does not show it to jstat.
 *
 * @param youngCollections G1's mixed collections included
 * @param edenBytes Eden consumed, which includes the unused rest of each thread's allocation buffer
 * @param pauses how often the collector stopped the application: for a young or a full collection,
 *     or within a concurrent cycle
 * @param pauseSeconds the total time of these, without any work done beside the application
 */
public record GcActivity(
    Optional<Long> youngCollections,
    Optional<Double> youngSeconds,
    Optional<Long> fullCollections,
    Optional<Double> fullSeconds,
    Optional<Long> edenBytes,
    Optional<Long> pauses,
    Optional<Double> pauseSeconds) {

  public static final GcActivity UNKNOWN = onlyPauses(Optional.empty(), Optional.empty());

  static GcActivity onlyPauses(Optional<Long> pauses, Optional<Double> pauseSeconds) {
    return new GcActivity(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        pauses,
        pauseSeconds);
  }
}
