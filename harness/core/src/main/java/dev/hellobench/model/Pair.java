package dev.hellobench.model;

import java.time.Duration;

/**
 * Two fresh JVMs that were loaded in turns: the gate's unit of evidence.
 *
 * @param took with their start and warm-up
 */
public record Pair(Stint baseline, Stint candidate, Duration took) {
  public Stint of(Side side) {
    return side == Side.BASELINE ? baseline : candidate;
  }
}
