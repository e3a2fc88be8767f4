package dev.hellobench.proofs;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateRule;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.gate.store.TypicalCost;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.stats.Sides;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Simulates whole gates, with their early stops, on random pairs. */
record GateSimulation(GateThresholds rule, int servers, Function<Random, Pair> draw) {
  private static final int RUNS = 2000;
  private static final long SEED = 6;

  /** How the gates ended, and how long the measuring of one server took on average. */
  record Tally(List<GateVerdict> verdicts, Duration perServer) {
    double percent(GateVerdict verdict) {
      return 100.0 * Collections.frequency(verdicts, verdict) / verdicts.size();
    }
  }

  /** How many times more CPU time per request the candidate really needs. */
  record Slowdown(double typical, double total) {
    static final Slowdown NONE = inEveryRequest(0);

    static Slowdown inEveryRequest(double percent) {
      return new Slowdown(1 + percent / 100, 1 + percent / 100);
    }

    static Slowdown rare(double percent) {
      return new Slowdown(1, 1 + percent / 100);
    }
  }

  Tally run() {
    Random random = new Random(SEED);
    GateRule gateRule = new GateRule(rule, servers);
    List<GateVerdict> verdicts = new ArrayList<>();
    Duration took = Duration.ZERO;
    for (int run = 0; run < RUNS; run++) {
      List<GateVerdict> each = new ArrayList<>();
      for (int server = 0; server < servers; server++) {
        GateCase gateCase = GateCase.of("simulated", "hello", Optional.empty());
        while (gateRule.wantsAnotherPair(gateCase)) {
          gateCase = gateCase.with(draw.apply(random));
        }
        took = took.plus(gateCase.took());
        each.add(gateRule.decide(gateCase));
      }
      verdicts.add(Collections.min(each));
    }
    return new Tally(verdicts, took.dividedBy((long) RUNS * servers));
  }

  /**
   * Draws from pairs of identical builds. Their sides are swapped at random, so that the true
   * change is zero even if the recorded pairs are biased. The slowdown does not change the rate, as
   * when the generator is the bottleneck.
   *
   * @param noise multiplies each pair's deviation
   */
  static Function<Random, Pair> resampling(List<Pair> identical, double noise, Slowdown slowdown) {
    return random -> {
      Pair pair = identical.get(random.nextInt(identical.size()));
      double power = random.nextBoolean() ? noise : -noise;
      return pair(
          figure ->
              Math.pow(ratio(pair, figure), power)
                  * switch (figure) {
                    case TYPICAL_CPU_US_PER_REQUEST -> slowdown.typical();
                    case CPU_US_PER_REQUEST -> slowdown.total();
                    default -> 1;
                  },
          pair.baseline().p99Ms().orElseThrow(),
          pair.took());
    };
  }

  /** A pair whose candidate has so many times the baseline's figures. */
  static Pair pair(ToDoubleFunction<GateFigure> ratio, double p99Millis, Duration took) {
    TypicalCost typical =
        new TypicalCost(
            80,
            new Sides<>(10.0, 10 * ratio.applyAsDouble(GateFigure.TYPICAL_CPU_US_PER_REQUEST)),
            new Sides<>(1e5, 1e5 * ratio.applyAsDouble(GateFigure.TYPICAL_OK_RPS)));
    return new Pair(side(any -> 1, p99Millis), side(ratio, p99Millis), Optional.of(typical), took);
  }

  /** The baseline answers 100,000 requests per second for 4 s, at 10 µs each. */
  private static SideMeasurement side(ToDoubleFunction<GateFigure> ratio, double p99Millis) {
    long ok = Math.round(400_000 * ratio.applyAsDouble(GateFigure.OK_RPS));
    return new SideMeasurement(
        ok,
        0,
        0,
        ok / 4.0,
        Optional.of(
            Duration.ofNanos(
                Math.round(10_000 * ratio.applyAsDouble(GateFigure.CPU_US_PER_REQUEST) * ok))),
        Duration.ZERO,
        Optional.of(Duration.ZERO),
        Optional.of(p99Millis * ratio.applyAsDouble(GateFigure.P99_MS)),
        Optional.empty(),
        0.5,
        WarmUp.Outcome.SETTLED,
        Optional.empty());
  }

  static double ratio(Pair pair, GateFigure figure) {
    Sides<Double> values = figure.of(pair).orElseThrow();
    return values.candidate() / values.baseline();
  }
}
