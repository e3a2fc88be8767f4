package dev.hellobench.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateThresholds;
import org.junit.jupiter.api.Test;

class GateSimulationTest {
  private static GateSimulation.Tally simulate(int servers, double cpuFactor, double rateNoise) {
    return new GateSimulation(
            GateThresholds.USUAL,
            servers,
            random ->
                GateSimulation.slower(
                    cpuFactor * Math.exp(0.3 * random.nextGaussian()),
                    Math.exp(rateNoise * random.nextGaussian())))
        .run();
  }

  @Test
  void bothErrorRatesStayWithinFivePercentEvenInHeavyNoise() {
    assertThat(simulate(1, 1, 0.3).percent(GateVerdict.REGRESSION)).isBetween(1.0, 5.0);
    assertThat(simulate(4, 1, 0.3).percent(GateVerdict.REGRESSION)).isBetween(1.0, 5.0);
    // A steady rate always passes, so the CPU time alone decides.
    assertThat(simulate(1, 1.1, 0).percent(GateVerdict.PASS)).isBetween(1.0, 5.0);
  }
}
