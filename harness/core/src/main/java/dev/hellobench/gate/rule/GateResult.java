package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import java.util.Comparator;
import java.util.List;

/** A gate's record, with the verdicts that follow from it. */
public record GateResult(GateRun run, GateRule gateRule, List<CaseResult> caseResults) {
  public static GateResult of(GateRun run) {
    GateRule gateRule =
        GateRule.of(run.setup().map(GateSetup::rule).orElse(GateThresholds.USUAL), run.cases());
    return new GateResult(run, gateRule, run.cases().stream().map(gateRule::resultOf).toList());
  }

  /** Regression, error, undecided or pass. A gate that skipped all it had is no pass. */
  public GateVerdict verdict() {
    if (run.error().isPresent() || skippedAll()) {
      return GateVerdict.ERROR;
    }
    return caseResults.stream()
        .map(each -> each.gateCase().hasBothSides() ? each.verdict() : GateVerdict.PASS)
        .min(Comparator.naturalOrder())
        .orElse(GateVerdict.UNDECIDED);
  }

  public boolean skippedAll() {
    return !caseResults.isEmpty() && with(GateVerdict.SKIPPED).size() == caseResults.size();
  }

  public List<CaseResult> with(GateVerdict verdict) {
    return caseResults.stream().filter(caseResult -> caseResult.verdict() == verdict).toList();
  }
}
