package dev.hellobench.stats;

import java.util.Optional;

/**
 * One figure divided by another.
 *
 * @param interval its 95% interval; empty if there were too few rounds
 */
public record Multiple(double value, Optional<Interval> interval) {
  // Three times the 14% by which two runs of one jar have been seen to differ on a noisy machine.
  private static final double CLEAR_WITHOUT_AN_INTERVAL = 1.5;

  public Multiple inverse() {
    return new Multiple(
        1 / value, interval.map(ends -> new Interval(1 / ends.high(), 1 / ends.low())));
  }

  /** Whether it is above 1 by more than noise explains. */
  public boolean isClearlyAboveOne() {
    return interval.map(ends -> ends.low() > 1).orElse(value > CLEAR_WITHOUT_AN_INTERVAL);
  }
}
