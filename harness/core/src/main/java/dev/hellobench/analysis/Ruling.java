package dev.hellobench.analysis;

import dev.hellobench.model.Match;
import java.util.List;
import java.util.Optional;

/** The verdict on a match, and the figures behind it. */
public record Ruling(Match match, Decision decision, List<Change> changes) {
  public Failures failures() {
    return new Failures(match.pairs());
  }

  public Optional<Change> change(GateFigure figure) {
    return changes.stream().filter(change -> change.figure() == figure).findAny();
  }
}
