package dev.hellobench.proofs;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateRule;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Simulates whole gates, with their early stops, on random pairs. */
record GateSimulation(GateThresholds rule, int servers, Function<Random, Pair> draw) {
  private static final int RUNS = 2000;
  private static final long SEED = 6;

  /** How the gates ended. */
  record Tally(List<GateVerdict> verdicts, double pairsPerServer) {
    double percent(GateVerdict verdict) {
      return 100.0 * Collections.frequency(verdicts, verdict) / verdicts.size();
    }
  }

  Tally run() {
    Random random = new Random(SEED);
    GateRule gateRule = new GateRule(rule, servers);
    List<GateVerdict> verdicts = new ArrayList<>();
    long pairs = 0;
    for (int run = 0; run < RUNS; run++) {
      List<GateVerdict> each = new ArrayList<>();
      for (int server = 0; server < servers; server++) {
        GateCase gateCase = new GateCase("simulated", "hello", List.of(), Optional.empty());
        while (gateRule.wantsAnotherPair(gateCase)) {
          gateCase = gateCase.with(draw.apply(random));
        }
        pairs += gateCase.pairs().size();
        each.add(gateRule.decide(gateCase));
      }
      verdicts.add(Collections.min(each));
    }
    return new Tally(verdicts, (double) pairs / RUNS / servers);
  }

  /**
   * Draws from pairs of identical builds. Their sides are swapped at random, so that the true
   * change is zero even if the recorded pairs are biased.
   *
   * @param noise multiplies each pair's deviation
   * @param slowdownPercent is added to CPU time per request. The rate does not change, as when the
   *     generator is the bottleneck
   */
  static Function<Random, Pair> resampling(
      List<Pair> identical, double noise, double slowdownPercent) {
    return random -> {
      Pair pair = identical.get(random.nextInt(identical.size()));
      double power = random.nextBoolean() ? noise : -noise;
      return slower(
          Math.pow(ratio(pair, GateFigure.CPU_US_PER_REQUEST), power) * (1 + slowdownPercent / 100),
          Math.pow(ratio(pair, GateFigure.OK_RPS), -power));
    };
  }

  /** A pair whose candidate needs {@code cpuFactor} times the CPU time per request. */
  static Pair slower(double cpuFactor, double rateDivisor) {
    return new Pair(side(1, 1), side(cpuFactor, rateDivisor), Duration.ofSeconds(20));
  }

  /** The baseline answers 100,000 requests per second for 4 s, at 10 µs each. */
  private static SideMeasurement side(double cpuFactor, double rateDivisor) {
    long ok = Math.round(400_000 / rateDivisor);
    return new SideMeasurement(
        ok,
        0,
        0,
        ok / 4.0,
        Duration.ofNanos(Math.round(10_000 * cpuFactor * ok)),
        Duration.ZERO,
        Optional.of(1.0),
        Optional.empty(),
        0.5,
        WarmUp.Outcome.SETTLED,
        Optional.empty());
  }

  static double ratio(Pair pair, GateFigure figure) {
    return figure.of(pair.candidate()).orElseThrow() / figure.of(pair.baseline()).orElseThrow();
  }
}
