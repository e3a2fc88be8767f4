package dev.hellobench.gate.rule;

import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Side;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The gate's rule, which docs/ci.md states in words.
 *
 * @param cases how many are judged in the same gate, and so share the risk of a false alarm
 */
public record GateRule(GateThresholds rule, int cases) {
  private static final double RISK_OF_A_REPORTED_END = 0.025;
  private static final double RISK_IN_ALL = 0.05;

  public static GateRule of(GateThresholds rule, List<GateCase> all) {
    return new GateRule(
        rule, (int) Math.max(1, all.stream().filter(GateCase::hasBothSides).count()));
  }

  public boolean wantsAnotherPair(GateCase gateCase) {
    return gateCase.pairs().size() < rule.pairs() && decide(gateCase) == GateVerdict.UNDECIDED;
  }

  public CaseResult resultOf(GateCase gateCase) {
    Criteria criteria = new Criteria(rule, gateCase);
    List<Change> changes =
        criteria.shown().stream()
            .flatMap(figure -> Comparison.of(figure, gateCase.pairs()).stream())
            .map(comparison -> change(comparison, criteria))
            .toList();
    return new CaseResult(criteria, decide(gateCase), changes);
  }

  public GateVerdict decide(GateCase gateCase) {
    if (gateCase.problem().isPresent()) {
      return switch (gateCase.problem().get().kind()) {
        case NEW -> GateVerdict.NEW;
        case REMOVED -> GateVerdict.REMOVED;
        case SKIPPED -> GateVerdict.SKIPPED;
        case BROKEN_CANDIDATE -> GateVerdict.REGRESSION;
        case ERROR -> GateVerdict.ERROR;
      };
    }
    Failures failures = new Failures(gateCase.pairs());
    if (failures.areNew()) {
      return GateVerdict.REGRESSION;
    }
    if (failures.areTooMany(Side.BASELINE) || failures.areTooMany(Side.CANDIDATE)) {
      return GateVerdict.ERROR;
    }
    Criteria criteria = new Criteria(rule, gateCase);
    Optional<Comparison> p99 = Comparison.of(GateFigure.P99_MS, gateCase.pairs());
    if (p99.flatMap(known -> judge(known, criteria)).equals(Optional.of(GateVerdict.REGRESSION))) {
      return GateVerdict.REGRESSION;
    }
    // A pass can come before a rise in errors or in p99 is established, so it waits for those.
    boolean suspect =
        failures.areMoreFor(Side.CANDIDATE)
            || p99.filter(known -> isOverLimit(known, criteria)).isPresent();
    GateVerdict bySpeed = bySpeed(criteria, UnaryOperator.identity());
    return bySpeed == GateVerdict.PASS && suspect && gateCase.pairs().size() < rule.pairs()
        ? GateVerdict.UNDECIDED
        : bySpeed;
  }

  /** How many pairs a new gate would need, if they came out like these. */
  public Optional<Integer> pairsToSettle(GateCase gateCase) {
    int fewest = Math.max(GateThresholds.FEWEST_PAIRS, gateCase.pairs().size() + 1);
    return IntStream.rangeClosed(fewest, GateThresholds.MOST_PAIRS)
        .boxed()
        .filter(count -> wouldSettle(gateCase, count))
        .findFirst();
  }

  private boolean wouldSettle(GateCase gateCase, int count) {
    GateRule longer = new GateRule(rule.withPairs(count), cases);
    return longer.bySpeed(new Criteria(rule, gateCase), seen -> seen.times(count))
        != GateVerdict.UNDECIDED;
  }

  private GateVerdict bySpeed(Criteria criteria, UnaryOperator<Comparison> change) {
    return Collections.min(
        criteria.ofSpeed().stream()
            .map(figure -> Comparison.of(figure, criteria.gateCase().pairs()).map(change))
            .map(
                comparison ->
                    comparison
                        .flatMap(known -> judge(known, criteria))
                        .orElse(GateVerdict.UNDECIDED))
            .toList());
  }

  private static boolean isOverLimit(Comparison comparison, Criteria criteria) {
    return criteria
        .limit(comparison)
        .filter(limit -> comparison.costs().geometricMean() > limit)
        .isPresent();
  }

  /** Empty for a figure that is only shown. */
  private Optional<GateVerdict> judge(Comparison comparison, Criteria criteria) {
    return criteria
        .limit(comparison)
        .map(
            limit -> {
              if (comparison.costs().count() < GateThresholds.FEWEST_PAIRS) {
                return GateVerdict.UNDECIDED;
              }
              Interval cost = judgedInterval(comparison, criteria);
              if (cost.high() < limit) {
                return GateVerdict.PASS;
              }
              // A p99 moves for many small reasons, so for it the whole rise has to be established.
              double harmless = comparison.figure() == GateFigure.P99_MS ? limit : 1;
              return cost.low() > harmless ? GateVerdict.REGRESSION : GateVerdict.UNDECIDED;
            });
  }

  /**
   * Each end has a risk of being wrong in one look (a test after a pair) at one figure. Over all
   * looks, figures and cases each adds up to 5%, so the gate may stop at the first clear answer.
   */
  private Interval judgedInterval(Comparison comparison, Criteria criteria) {
    // Half for the last look, which has the most pairs. The earlier ones share the other half.
    int earlyLooks = rule.pairs() - GateThresholds.FEWEST_PAIRS;
    double share = comparison.costs().count() >= rule.pairs() ? 0.5 : 0.5 / earlyLooks;
    double falsePass = RISK_IN_ALL * (earlyLooks == 0 ? 1 : share);
    // Any figure of any case can raise an alarm. A pass needs them all, so it needs no such split.
    double falseAlarm = falsePass * criteria.shareOfRisk(comparison.figure()) / cases;
    return comparison.costs().interval(falseAlarm, falsePass);
  }

  private Change change(Comparison comparison, Criteria criteria) {
    GateFigure figure = comparison.figure();
    Optional<GateVerdict> verdict = judge(comparison, criteria);
    Optional<Bounds> bounds =
        Optional.of(comparison.costs())
            .filter(costs -> costs.count() >= GateThresholds.FEWEST_PAIRS)
            .map(
                costs ->
                    verdict.isPresent()
                        ? judgedInterval(comparison, criteria)
                        : costs.interval(RISK_OF_A_REPORTED_END, RISK_OF_A_REPORTED_END))
            .map(cost -> Bounds.between(figure.asCost(cost.low()), figure.asCost(cost.high())));
    return new Change(figure, comparison.values(), bounds, verdict);
  }
}
