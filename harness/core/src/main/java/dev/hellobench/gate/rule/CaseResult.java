package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Sides;
import java.util.List;
import java.util.Optional;

/** The verdict on a case, and the figures behind it. */
public record CaseResult(Criteria criteria, GateVerdict verdict, List<Change> changes) {
  public GateCase gateCase() {
    return criteria.gateCase();
  }

  /** Whether it is a regression in speed or in p99, which a profile can explain. */
  public boolean isSlower() {
    return verdict == GateVerdict.REGRESSION
        && gateCase().problem().isEmpty()
        && !failures().areNew();
  }

  public Failures failures() {
    return new Failures(gateCase().pairs());
  }

  public Optional<Change> change(GateFigure figure) {
    return changes.stream().filter(change -> change.figure() == figure).findAny();
  }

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
}
