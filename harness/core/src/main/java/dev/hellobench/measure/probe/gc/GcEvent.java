package dev.hellobench.measure.probe.gc;

import java.util.Optional;

/**
 * One entry of a GC log.
 *
 * @param uptime the seconds since the JVM started, if the log has them
 * @param millis how long threads had to wait. Zero for a concurrent cycle
 */
public record GcEvent(Kind kind, Optional<Double> uptime, double millis, Optional<HeapUse> heap) {
  /** What happened. */
  public enum Kind {
    YOUNG_PAUSE,
    FULL_PAUSE,
    /** A pause within a concurrent cycle, such as G1's Remark. */
    OTHER_PAUSE,
    /** The same within a young cycle of ZGC. */
    PAUSE_OF_YOUNG_CYCLE,
    YOUNG_CYCLE,
    CYCLE,
    /** Under ZGC, one thread waited for free memory while the others ran. */
    ALLOCATION_STALL;

    boolean isPause() {
      return this != YOUNG_CYCLE && this != CYCLE && this != ALLOCATION_STALL;
    }
  }

  /** The heap in use, in MB. */
  public record HeapUse(double before, double after) {}
}
