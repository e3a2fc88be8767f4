package dev.hellobench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.benchmark.GateSimulation;
import dev.hellobench.model.GateRule;
import dev.hellobench.model.Match;
import dev.hellobench.model.Pair;
import dev.hellobench.model.Setback;
import dev.hellobench.testing.Pairs;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RefereeTest {
  private static final Referee REFEREE = new Referee(GateRule.USUAL, 1);

  private static Decision on(double... costs) {
    return REFEREE.decide(Pairs.costing("netty", costs));
  }

  private static Decision on(Pair... pairs) {
    return REFEREE.decide(Pairs.match("netty", List.of(pairs)));
  }

  private static GateSimulation.Tally simulate(int servers, double cost, double rateNoise) {
    return new GateSimulation(
            GateRule.USUAL,
            servers,
            random ->
                Pairs.slower(
                    cost * Math.exp(0.3 * random.nextGaussian()),
                    Math.exp(rateNoise * random.nextGaussian())))
        .play();
  }

  @Test
  void twoPairsDecideNothingHoweverClear() {
    assertThat(on(2, 2)).isEqualTo(Decision.UNDECIDED);
    assertThat(on(2, 2, 2)).isEqualTo(Decision.REGRESSION);
    assertThat(on(1, 1, 1)).isEqualTo(Decision.PASS);
  }

  @Test
  void anEstablishedSlowdownBelowTheThresholdPasses() {
    Ruling ruling = REFEREE.rulingOn(Pairs.costing("netty", 1.05, 1.05, 1.05, 1.05, 1.05));

    assertThat(ruling.decision()).isEqualTo(Decision.PASS);
    assertThat(ruling.changes().get(0).bounds().orElseThrow().low()).isPositive();
  }

  @Test
  void theLastLookIsStudentsIntervalWithItsShareOfTheRisk() {
    double[] costs =
        DoubleStream.of(1, -1, 1, -1, 1, -1, 1, -1).map(sign -> Math.exp(0.1 * sign)).toArray();
    double error = 0.1 / Math.sqrt(7);

    Bounds bounds =
        REFEREE.rulingOn(Pairs.costing("netty", costs)).changes().get(0).bounds().orElseThrow();

    // From a table of t for 7 degrees of freedom, at 1.25% and at 2.5%.
    assertThat(bounds.low()).isCloseTo(100 * Math.expm1(-2.841 * error), within(0.01));
    assertThat(bounds.high()).isCloseTo(100 * Math.expm1(2.365 * error), within(0.01));
  }

  @Test
  void aLowerRateAloneIsARegressionAndAFasterCandidateIsNone() {
    Pair waits = Pairs.slower(1, 1.5);
    Pair faster = Pairs.slower(0.5, 0.5);

    assertThat(on(waits, waits, waits)).isEqualTo(Decision.REGRESSION);
    assertThat(on(faster, faster, faster)).isEqualTo(Decision.PASS);
  }

  @Test
  void manyNewErrorsFailAtOnceAndAFailingBaselineIsAnError() {
    assertThat(on(Pairs.failing(0, 20_000))).isEqualTo(Decision.REGRESSION);
    assertThat(on(Pairs.failing(20_000, 20_000))).isEqualTo(Decision.ERROR);
    assertThat(on(Pairs.failing(20_000, 0))).isEqualTo(Decision.ERROR);
    assertThat(on(Pairs.slower(1, Double.POSITIVE_INFINITY))).isEqualTo(Decision.REGRESSION);
  }

  @Test
  void aFewErrorsCountOnlyIfTheyComeBack() {
    Pair burst = Pairs.failing(0, 3);
    Pair clean = Pairs.failing(0, 0);
    Pair more = Pairs.failing(1, 9);

    assertThat(on(burst, burst, burst)).isEqualTo(Decision.REGRESSION);
    assertThat(on(burst, clean, clean)).isEqualTo(Decision.UNDECIDED);
    assertThat(on(burst, clean, clean, clean, clean, clean, clean, clean)).isEqualTo(Decision.PASS);
    assertThat(on(more, more, more)).isEqualTo(Decision.UNDECIDED);
    assertThat(on(more, more, more, more, more, more)).isEqualTo(Decision.REGRESSION);
  }

  @Test
  void theAdvisedNumberOfPairsSettlesIt() {
    Match noisy = Pairs.costing("netty", 1.2, 0.85, 1.2, 0.85, 1.2, 0.85, 1.2, 0.85);
    int advised = REFEREE.pairsToSettle(noisy).orElseThrow();
    int even = advised + advised % 2;
    double[] repeated =
        IntStream.range(0, even).mapToDouble(pair -> pair % 2 == 0 ? 1.2 : 0.85).toArray();

    assertThat(REFEREE.decide(noisy)).isEqualTo(Decision.UNDECIDED);
    assertThat(REFEREE.wantsAnotherPair(noisy)).isFalse();
    assertThat(new Referee(new GateRule(10, even), 1).decide(Pairs.costing("netty", repeated)))
        .isEqualTo(Decision.PASS);
  }

  @Test
  void bothRisksHoldOverAllLooksAndServersEvenInHeavyNoise() {
    assertThat(simulate(1, 1, 0.3).percent(Decision.REGRESSION)).isBetween(1.0, 5.0);
    assertThat(simulate(4, 1, 0.3).percent(Decision.REGRESSION)).isBetween(1.0, 5.0);
    // A steady rate always passes, which leaves the whole verdict to the CPU.
    assertThat(simulate(1, 1.1, 0).percent(Decision.PASS)).isBetween(1.0, 5.0);
  }

  @Test
  void theGravestMatchDecidesTheGate() {
    Match slow = Pairs.costing("slow", 2, 2, 2);
    Match fine = Pairs.costing("fine", 1, 1, 1, 1);
    Match open = Pairs.costing("open", 1);
    Match added = Pairs.costing("added").with(Setback.of(Setback.Kind.NEW, ""));
    Match skipped = Pairs.costing("skipped").with(Setback.of(Setback.Kind.SKIPPED, "why"));

    assertThat(GateResult.of(Pairs.run(open, slow, fine)).decision())
        .isEqualTo(Decision.REGRESSION);
    assertThat(GateResult.of(Pairs.run(fine, open)).decision()).isEqualTo(Decision.UNDECIDED);
    assertThat(GateResult.of(Pairs.run(fine, added, skipped)).decision()).isEqualTo(Decision.PASS);
    assertThat(GateResult.of(Pairs.run(skipped)).decision()).isEqualTo(Decision.ERROR);
  }
}
