package dev.hellobench.benchmark;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateRule;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.Pair;
import dev.hellobench.testing.Pairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Plays whole gates, with their early stops, on pairs that are drawn instead of measured. */
public record GateSimulation(GateThresholds rule, int servers, Function<Random, Pair> draw) {
  public static final int RUNS = 2000;
  private static final long SEED = 6;

  /** How the gates ended. */
  public record Tally(List<GateVerdict> decisions, double pairsForAServer) {
    public double percent(GateVerdict decision) {
      return 100.0 * Collections.frequency(decisions, decision) / decisions.size();
    }
  }

  public Tally play() {
    Random random = new Random(SEED);
    GateRule gateRule = new GateRule(rule, servers);
    List<GateVerdict> decisions = new ArrayList<>();
    long pairs = 0;
    for (int run = 0; run < RUNS; run++) {
      List<GateVerdict> each = new ArrayList<>();
      for (int server = 0; server < servers; server++) {
        GateCase match = Pairs.match("simulated", List.of());
        while (gateRule.wantsAnotherPair(match)) {
          match = match.with(draw.apply(random));
        }
        pairs += match.pairs().size();
        each.add(gateRule.decide(match));
      }
      decisions.add(Collections.min(each));
    }
    return new Tally(decisions, (double) pairs / RUNS / servers);
  }

  /**
   * Draws from pairs of identical builds. Their sides are swapped at random, so that the true
   * change is none, whichever way this sample happens to lean.
   *
   * @param noise multiplies each pair's deviation
   * @param slowdownPercent is added to CPU a request. The rate stays, as under a saturated
   *     generator
   */
  static Function<Random, Pair> resampling(
      List<Pair> identical, double noise, double slowdownPercent) {
    return random -> {
      Pair pair = identical.get(random.nextInt(identical.size()));
      double power = random.nextBoolean() ? noise : -noise;
      return Pairs.slower(
          Math.pow(ratio(pair, GateFigure.CPU_US_PER_REQUEST), power) * (1 + slowdownPercent / 100),
          Math.pow(ratio(pair, GateFigure.OK_RPS), -power));
    };
  }

  static double ratio(Pair pair, GateFigure figure) {
    return figure.of(pair.candidate()).orElseThrow() / figure.of(pair.baseline()).orElseThrow();
  }
}
