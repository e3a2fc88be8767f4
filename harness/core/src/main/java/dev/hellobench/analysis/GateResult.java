package dev.hellobench.analysis;

import dev.hellobench.model.GateRule;
import dev.hellobench.model.GateRun;
import dev.hellobench.model.GateSetup;
import java.util.Comparator;
import java.util.List;

/** A gate's record, with the verdicts that follow from it. */
public record GateResult(GateRun run, Referee referee, List<Ruling> rulings) {
  public static GateResult of(GateRun run) {
    Referee referee =
        Referee.of(run.setup().map(GateSetup::rule).orElse(GateRule.USUAL), run.matches());
    return new GateResult(run, referee, run.matches().stream().map(referee::rulingOn).toList());
  }

  /** Regression, error, undecided or pass. A gate that skipped all it had is no pass. */
  public Decision decision() {
    if (run.error().isPresent() || skippedAll()) {
      return Decision.ERROR;
    }
    return rulings.stream()
        .map(ruling -> ruling.match().contested() ? ruling.decision() : Decision.PASS)
        .min(Comparator.naturalOrder())
        .orElse(Decision.UNDECIDED);
  }

  public boolean skippedAll() {
    return !rulings.isEmpty() && with(Decision.SKIPPED).size() == rulings.size();
  }

  public List<Ruling> with(Decision decision) {
    return rulings.stream().filter(ruling -> ruling.decision() == decision).toList();
  }
}
