package dev.hellobench.gate.rule;

import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Sides;
import java.util.Optional;

/**
 * How one figure differs between baseline and candidate.
 *
 * @param values the geometric means over the pairs
 * @param bounds of the change; empty with too few pairs
 * @param verdict empty for a figure that is only reported
 */
public record Change(
    GateFigure figure,
    Sides<Double> values,
    Optional<Bounds> bounds,
    Optional<GateVerdict> verdict) {

  public double percent() {
    return Bounds.percent(values.candidate() / values.baseline());
  }
}
