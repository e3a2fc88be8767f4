package dev.hellobench.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateThresholds;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateSimulationTest {
  /** Each figure has its own noise, around its true ratio. */
  private static GateSimulation.Tally simulate(
      int servers, Map<GateFigure, Double> truth, List<GateFigure> noisy) {
    return new GateSimulation(
            GateThresholds.USUAL.withThreshold(3),
            servers,
            random ->
                GateSimulation.pair(
                    figure ->
                        truth.getOrDefault(figure, 1.0)
                            * Math.exp(noisy.contains(figure) ? 0.3 * random.nextGaussian() : 0),
                    100,
                    Duration.ZERO))
        .run();
  }

  @Test
  void falseAlarmsStayWithinFivePercentInHeavyNoiseWithAP99AtItsThreshold() {
    for (int servers : List.of(1, 4)) {
      assertThat(
              simulate(servers, Map.of(GateFigure.P99_MS, 1.25), List.of(GateFigure.values()))
                  .percent(GateVerdict.REGRESSION))
          .isBetween(1.0, 5.0);
    }
  }

  @ParameterizedTest
  @CsvSource({"TYPICAL_CPU_US_PER_REQUEST, 1.03", "CPU_US_PER_REQUEST, 1.1"})
  void aSlowdownAtItsLimitPassesInAtMostFivePercent(GateFigure figure, double ratio) {
    assertThat(simulate(1, Map.of(figure, ratio), List.of(figure)).percent(GateVerdict.PASS))
        .isBetween(1.0, 5.0);
  }
}
