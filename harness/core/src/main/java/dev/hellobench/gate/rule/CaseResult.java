package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase;
import java.util.List;
import java.util.Optional;

/** The verdict on a case, and the figures behind it. */
public record CaseResult(GateCase gateCase, GateVerdict verdict, List<Change> changes) {
  public Failures failures() {
    return new Failures(gateCase.pairs());
  }

  public Optional<Change> change(GateFigure figure) {
    return changes.stream().filter(change -> change.figure() == figure).findAny();
  }
}
