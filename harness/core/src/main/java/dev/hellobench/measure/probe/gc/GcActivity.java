package dev.hellobench.measure.probe.gc;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Optional;

/**
 * What the collector did during a load. A figure is empty if neither jstat nor the GC log shows it.
 *
 * @param youngCollections G1's mixed collections included
 * @param edenBytes Eden consumed, which includes the unused rest of each thread's allocation buffer
 * @param pauses how often the collector stopped the application: for a young or a full collection,
 *     or within a concurrent cycle
 * @param pauseSeconds the total time of these, without any work done beside the application
 * @param logged what only a GC log tells
 */
public record GcActivity(
    Optional<Long> youngCollections,
    Optional<Double> youngSeconds,
    Optional<Long> fullCollections,
    Optional<Double> fullSeconds,
    Optional<Long> edenBytes,
    Optional<Long> pauses,
    Optional<Double> pauseSeconds,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Logged> logged) {

  /**
   * The single pauses.
   *
   * @param longestMillis empty if there was no pause
   * @param allocationStalls how often a thread waited for free memory under ZGC
   */
  public record Logged(
      String pauseHistogram, Optional<Double> longestMillis, long allocationStalls) {}

  /** From jstat alone. */
  public GcActivity(
      Optional<Long> youngCollections,
      Optional<Double> youngSeconds,
      Optional<Long> fullCollections,
      Optional<Double> fullSeconds,
      Optional<Long> edenBytes,
      Optional<Long> pauses,
      Optional<Double> pauseSeconds) {
    this(
        youngCollections,
        youngSeconds,
        fullCollections,
        fullSeconds,
        edenBytes,
        pauses,
        pauseSeconds,
        Optional.empty());
  }

  /** The other one fills its gaps. */
  GcActivity or(GcActivity other) {
    return new GcActivity(
        youngCollections.or(other::youngCollections),
        youngSeconds.or(other::youngSeconds),
        fullCollections.or(other::fullCollections),
        fullSeconds.or(other::fullSeconds),
        edenBytes.or(other::edenBytes),
        pauses.or(other::pauses),
        pauseSeconds.or(other::pauseSeconds),
        logged.or(other::logged));
  }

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
