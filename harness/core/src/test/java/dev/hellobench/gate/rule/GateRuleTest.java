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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateRuleTest {
  private static final GateRule RULE = new GateRule(GateThresholds.USUAL.withPairs(8), 1);
  private static final GateRule SHARP = new GateRule(GateThresholds.USUAL.withThreshold(3), 1);

  private static GateVerdict on(double... costs) {
    return RULE.decide(Pairs.costing("netty", costs));
  }

  private static GateVerdict on(Pair... pairs) {
    return RULE.decide(Pairs.gateCase("netty", List.of(pairs)));
  }

  /** Measures that pair again and again, as long as the rule asks for it. */
  private static CaseResult gate(GateRule rule, Pair... pairs) {
    GateCase gateCase = Pairs.costing("netty");
    while (rule.wantsAnotherPair(gateCase)) {
      gateCase = gateCase.with(pairs[gateCase.pairs().size() % pairs.length]);
    }
    return rule.resultOf(gateCase);
  }

  @ParameterizedTest
  @CsvSource({"1, 1, PASS", "1.03, 1.03, REGRESSION", "1, 1.1, REGRESSION", "1, 1.04, PASS"})
  void theTypicalCostHasTheThresholdAndTheTotalAtLeastTenPercent(
      double typical, double total, GateVerdict verdict) {
    assertThat(gate(SHARP, Pairs.inBlocks(typical, total)).verdict()).isEqualTo(verdict);
  }

  @Test
  void withoutBlocksTheTotalHasTheThreshold() {
    assertThat(gate(SHARP, Pairs.slower(1.04, 1)).verdict()).isEqualTo(GateVerdict.REGRESSION);
  }

  @ParameterizedTest
  @CsvSource({
    "75, 180, 2000, REGRESSION",
    "75, 90, 2000, PASS",
    "0.3, 1.2, 2000, PASS",
    "0.3, 1.6, 2000, REGRESSION",
    "75, 180, 99, PASS"
  })
  void p99MustRiseByAQuarterAndAMillisecondInEnoughRequests(
      double before, double after, int requests, GateVerdict verdict) {
    assertThat(gate(RULE, Pairs.withP99(before, after, requests)).verdict()).isEqualTo(verdict);
  }

  @Test
  void aPassWaitsForAP99ThatSeemsToHaveRisen() {
    Pair[] noisy = {Pairs.withP99(75, 150, 2000), Pairs.withP99(75, 210, 2000)};
    Pair[] wild = {Pairs.withP99(75, 50, 2000), Pairs.withP99(75, 500, 2000)};

    assertThat(on(noisy[0], noisy[1], noisy[0])).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(gate(RULE, noisy).verdict()).isEqualTo(GateVerdict.REGRESSION);
    assertThat(gate(RULE, wild).verdict()).isEqualTo(GateVerdict.PASS);
    assertThat(gate(RULE, wild).gateCase().pairs()).hasSize(8);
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

    // From a table of t for 7 degrees of freedom, at a third of 2.5% and at 2.5%.
    assertThat(bounds.low()).isCloseTo(100 * Math.expm1(-3.128 * error), within(0.01));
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
            new GateRule(GateThresholds.USUAL.withPairs(even), 1)
                .decide(Pairs.costing("netty", repeated)))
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
