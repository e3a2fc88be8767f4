package dev.hellobench.model;

import java.time.Duration;

/**
 * How far a run has come: the content of {@code progress.json}. With it, a resumed run keeps to its
 * budget.
 *
 * @param spent on the finished trials, in all its sittings
 * @param passes how many of the plan's passes are behind it, taken or left out
 */
public record Advance(Duration spent, int passes) {
  public static final Advance NONE = new Advance(Duration.ZERO, 0);
}
