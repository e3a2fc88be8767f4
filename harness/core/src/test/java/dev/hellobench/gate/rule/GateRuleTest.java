package dev.hellobench.gate.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.stats.Bounds;
import dev.hellobench.testing.Pairs;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GateRuleTest {
  private static final GateRule RULE = new GateRule(GateThresholds.USUAL, 1);

  private static GateVerdict on(double... costs) {
    return RULE.decide(Pairs.costing("netty", costs));
  }

  private static GateVerdict on(Pair... pairs) {
    return RULE.decide(Pairs.gateCase("netty", List.of(pairs)));
  }

  @Test
  void twoPairsDecideNothingHoweverClear() {
    assertThat(on(2, 2)).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(on(2, 2, 2)).isEqualTo(GateVerdict.REGRESSION);
    assertThat(on(1, 1, 1)).isEqualTo(GateVerdict.PASS);
  }

  @Test
  void anEstablishedSlowdownBelowTheThresholdPasses() {
    CaseResult caseResult = RULE.resultOf(Pairs.costing("netty", 1.05, 1.05, 1.05, 1.05, 1.05));

    assertThat(caseResult.verdict()).isEqualTo(GateVerdict.PASS);
    assertThat(caseResult.changes().get(0).bounds().orElseThrow().low()).isPositive();
  }

  @Test
  void theLastLookIsStudentsIntervalWithItsShareOfTheRisk() {
    double[] costs =
        DoubleStream.of(1, -1, 1, -1, 1, -1, 1, -1).map(sign -> Math.exp(0.1 * sign)).toArray();
    double error = 0.1 / Math.sqrt(7);

    Bounds bounds =
        RULE.resultOf(Pairs.costing("netty", costs)).changes().get(0).bounds().orElseThrow();

    // From a table of t for 7 degrees of freedom, at 1.25% and at 2.5%.
    assertThat(bounds.low()).isCloseTo(100 * Math.expm1(-2.841 * error), within(0.01));
    assertThat(bounds.high()).isCloseTo(100 * Math.expm1(2.365 * error), within(0.01));
  }

  @Test
  void aLowerRateAloneIsARegressionAndAFasterCandidateIsNone() {
    Pair waits = Pairs.slower(1, 1.5);
    Pair faster = Pairs.slower(0.5, 0.5);

    assertThat(on(waits, waits, waits)).isEqualTo(GateVerdict.REGRESSION);
    assertThat(on(faster, faster, faster)).isEqualTo(GateVerdict.PASS);
  }

  @Test
  void manyNewErrorsFailAtOnceAndAFailingBaselineIsAnError() {
    assertThat(on(Pairs.failing(0, 20_000))).isEqualTo(GateVerdict.REGRESSION);
    assertThat(on(Pairs.failing(20_000, 20_000))).isEqualTo(GateVerdict.ERROR);
    assertThat(on(Pairs.failing(20_000, 0))).isEqualTo(GateVerdict.ERROR);
    assertThat(on(Pairs.slower(1, Double.POSITIVE_INFINITY))).isEqualTo(GateVerdict.REGRESSION);
  }

  @Test
  void aFewErrorsCountOnlyIfTheyComeBack() {
    Pair burst = Pairs.failing(0, 3);
    Pair clean = Pairs.failing(0, 0);
    Pair more = Pairs.failing(1, 9);

    assertThat(on(burst, burst, burst)).isEqualTo(GateVerdict.REGRESSION);
    assertThat(on(burst, clean, clean)).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(on(burst, clean, clean, clean, clean, clean, clean, clean))
        .isEqualTo(GateVerdict.PASS);
    assertThat(on(more, more, more)).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(on(more, more, more, more, more, more)).isEqualTo(GateVerdict.REGRESSION);
  }

  @Test
  void theAdvisedNumberOfPairsSettlesIt() {
    GateCase noisy = Pairs.costing("netty", 1.2, 0.85, 1.2, 0.85, 1.2, 0.85, 1.2, 0.85);
    int advised = RULE.pairsToSettle(noisy).orElseThrow();
    int even = advised + advised % 2;
    double[] repeated =
        IntStream.range(0, even).mapToDouble(pair -> pair % 2 == 0 ? 1.2 : 0.85).toArray();

    assertThat(RULE.decide(noisy)).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(RULE.wantsAnotherPair(noisy)).isFalse();
    assertThat(
            new GateRule(new GateThresholds(10, even), 1).decide(Pairs.costing("netty", repeated)))
        .isEqualTo(GateVerdict.PASS);
  }

  @Test
  void theGravestMatchDecidesTheGate() {
    GateCase slow = Pairs.costing("slow", 2, 2, 2);
    GateCase fine = Pairs.costing("fine", 1, 1, 1, 1);
    GateCase open = Pairs.costing("open", 1);
    GateCase added =
        Pairs.costing("added").with(GateProblem.of(GateProblem.Kind.NEW, Message.of("")));
    GateCase skipped =
        Pairs.costing("skipped").with(GateProblem.of(GateProblem.Kind.SKIPPED, Message.of("why")));

    assertThat(GateResult.of(Pairs.run(open, slow, fine)).verdict())
        .isEqualTo(GateVerdict.REGRESSION);
    assertThat(GateResult.of(Pairs.run(fine, open)).verdict()).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(GateResult.of(Pairs.run(fine, added, skipped)).verdict())
        .isEqualTo(GateVerdict.PASS);
    assertThat(GateResult.of(Pairs.run(skipped)).verdict()).isEqualTo(GateVerdict.ERROR);
  }
}
