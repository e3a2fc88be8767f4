package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateThresholds;

/**
 * The allowed risks of a wrong verdict in one look (a test after a pair) at one figure. Over all
 * looks, figures and cases each adds up to 5%, so the gate may stop at the first clear answer.
 *
 * @param falseAlarm that a slowdown is established where there is none
 * @param falsePass that a slowdown as large as the threshold is ruled out
 */
record Risks(double falseAlarm, double falsePass) {
  private static final double IN_ALL = 0.05;

  static Risks ofLook(int pairs, int mostPairs, int cases) {
    double risk = IN_ALL * share(pairs, mostPairs);
    // Any figure of any case can raise an alarm. A pass needs them all, so it needs no such split.
    return new Risks(risk / (cases * GateFigure.JUDGED.size()), risk);
  }

  /** Half for the last look, which has the most pairs. The earlier ones share the other half. */
  private static double share(int pairs, int mostPairs) {
    int earlyLooks = mostPairs - GateThresholds.FEWEST_PAIRS;
    if (earlyLooks == 0) {
      return 1;
    }
    return pairs >= mostPairs ? 0.5 : 0.5 / earlyLooks;
  }
}
