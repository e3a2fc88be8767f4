package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.results.Figure;
import dev.hellobench.stats.Ratios;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One figure over the pairs of a case.
 *
 * @param values the geometric means of the sides
 * @param costs for each pair, how many times worse the candidate was
 */
record Comparison(GateFigure figure, Sides<Double> values, Ratios costs) {
  private static final double LEAST_NOISE = 0.01;
  private static final Duration RELEASED_CLOCK_STEP = Duration.ofMillis(10);

  /** Empty if no pair has the figure. */
  static Optional<Comparison> of(GateFigure figure, List<Pair> pairs) {
    List<Sides<Double>> values = pairs.stream().flatMap(pair -> figure.of(pair).stream()).toList();
    if (values.isEmpty()) {
      return Optional.empty();
    }
    List<Double> costs =
        values.stream().map(value -> figure.asCost(value.candidate() / value.baseline())).toList();
    return Optional.of(
        new Comparison(
            figure,
            Sides.each(
                side ->
                    Ratios.of(values.stream().map(value -> value.of(side)).toList(), 0)
                        .geometricMean()),
            Ratios.of(costs, leastNoise(figure, pairs))));
  }

  /** A server that is mostly idle uses so few steps of the CPU clock that each of them counts. */
  private static double leastNoise(GateFigure figure, List<Pair> pairs) {
    if (figure.figure() != Figure.CPU_US_PER_REQUEST) {
      return LEAST_NOISE;
    }
    double steps = 0;
    double cpu = 0;
    for (Pair pair : pairs) {
      steps += Durations.inSeconds(pair.baseline().clockStep().orElse(RELEASED_CLOCK_STEP));
      cpu += Durations.inSeconds(pair.baseline().cpu().orElse(Duration.ZERO));
    }
    return Math.max(LEAST_NOISE, steps / cpu);
  }

  /** As if so many pairs had come out like these. */
  Comparison times(int pairs) {
    return new Comparison(figure, values, costs.times(pairs));
  }
}
