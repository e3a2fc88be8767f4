package dev.hellobench.gate.store;

import dev.hellobench.stats.Side;
import java.time.Duration;

/**
 * Two fresh JVMs that were loaded in turns. Each pair is one sample.
 *
 * @param took with their start and warm-up
 */
public record Pair(SideMeasurement baseline, SideMeasurement candidate, Duration took) {
  public SideMeasurement of(Side side) {
    return side == Side.BASELINE ? baseline : candidate;
  }
}
