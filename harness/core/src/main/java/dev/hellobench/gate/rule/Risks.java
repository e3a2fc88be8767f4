package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateThresholds;

/**
 * The risks of a wrong verdict that one look at one figure may take. Over all looks, figures and
 * matches they add up to 5% each, so stopping at the first clear answer costs no certainty.
 *
 * @param falseAlarm that a slowdown is established where there is none
 * @param falsePass that a slowdown as large as the threshold is ruled out
 */
record Risks(double falseAlarm, double falsePass) {
  private static final double IN_ALL = 0.05;

  static Risks ofLook(int pairs, int mostPairs, int matches) {
    double risk = IN_ALL * share(pairs, mostPairs);
    // Any figure of any match can raise an alarm. A pass needs them all, so it needs no such split.
    return new Risks(risk / (matches * GateFigure.JUDGED.size()), risk);
  }

  /** Half for the last look, which knows the most. The earlier ones share the other half. */
  private static double share(int pairs, int mostPairs) {
    int earlyLooks = mostPairs - GateThresholds.FEWEST_PAIRS;
    if (earlyLooks == 0) {
      return 1;
    }
    return pairs >= mostPairs ? 0.5 : 0.5 / earlyLooks;
  }
}
