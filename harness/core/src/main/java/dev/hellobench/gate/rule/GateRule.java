package dev.hellobench.gate.rule;

import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Ratios;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The gate's rule, which docs/ci.md states in words.
 *
 * @param cases how many are judged in the same gate, and so share the risk of a false alarm
 */
public record GateRule(GateThresholds rule, int cases) {
  private static final double LEAST_NOISE = 0.01;
  private static final double CPU_TICK_SECONDS = 0.01;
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
    List<Change> changes = new ArrayList<>();
    for (GateFigure figure : GateFigure.values()) {
      costs(figure, gateCase.pairs())
          .ifPresent(costs -> changes.add(change(figure, gateCase.pairs(), costs)));
    }
    return new CaseResult(gateCase, decide(gateCase), List.copyOf(changes));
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
    GateVerdict bySpeed = worst(figure -> costs(figure, gateCase.pairs()));
    boolean errorsMayReturn =
        failures.areMoreFor(Side.CANDIDATE) && gateCase.pairs().size() < rule.pairs();
    return bySpeed == GateVerdict.PASS && errorsMayReturn ? GateVerdict.UNDECIDED : bySpeed;
  }

  /** How many pairs a new gate would need, if they came out like these. */
  public Optional<Integer> pairsToSettle(GateCase gateCase) {
    int fewest = Math.max(GateThresholds.FEWEST_PAIRS, gateCase.pairs().size() + 1);
    return IntStream.rangeClosed(fewest, GateThresholds.MOST_PAIRS)
        .boxed()
        .filter(count -> wouldSettle(gateCase.pairs(), count))
        .findFirst();
  }

  private boolean wouldSettle(List<Pair> pairs, int count) {
    GateRule longer = new GateRule(new GateThresholds(rule.thresholdPercent(), count), cases);
    return longer.worst(figure -> costs(figure, pairs).map(seen -> seen.times(count)))
        != GateVerdict.UNDECIDED;
  }

  private GateVerdict worst(Function<GateFigure, Optional<Ratios>> costs) {
    return Collections.min(
        GateFigure.JUDGED.stream()
            .map(figure -> costs.apply(figure).map(this::judge).orElse(GateVerdict.UNDECIDED))
            .toList());
  }

  private GateVerdict judge(Ratios costs) {
    if (costs.count() < GateThresholds.FEWEST_PAIRS) {
      return GateVerdict.UNDECIDED;
    }
    Interval cost = judgedInterval(costs);
    if (cost.high() < 1 + rule.thresholdPercent() / 100) {
      return GateVerdict.PASS;
    }
    return cost.low() > 1 ? GateVerdict.REGRESSION : GateVerdict.UNDECIDED;
  }

  /**
   * Each end has a risk of being wrong in one look (a test after a pair) at one figure. Over all
   * looks, figures and cases each adds up to 5%, so the gate may stop at the first clear answer.
   */
  private Interval judgedInterval(Ratios costs) {
    // Half for the last look, which has the most pairs. The earlier ones share the other half.
    int earlyLooks = rule.pairs() - GateThresholds.FEWEST_PAIRS;
    double share = costs.count() >= rule.pairs() ? 0.5 : 0.5 / earlyLooks;
    double falsePass = RISK_IN_ALL * (earlyLooks == 0 ? 1 : share);
    // Any figure of any case can raise an alarm. A pass needs them all, so it needs no such split.
    double falseAlarm = falsePass / (cases * GateFigure.JUDGED.size());
    return costs.interval(falseAlarm, falsePass);
  }

  private Change change(GateFigure figure, List<Pair> pairs, Ratios costs) {
    List<Sides<Double>> values = values(figure, pairs);
    return new Change(
        figure,
        Sides.each(side -> typical(values, side)),
        bounds(figure, costs),
        GateFigure.JUDGED.contains(figure) ? Optional.of(judge(costs)) : Optional.empty());
  }

  private Optional<Bounds> bounds(GateFigure figure, Ratios costs) {
    if (costs.count() < GateThresholds.FEWEST_PAIRS) {
      return Optional.empty();
    }
    Interval cost =
        GateFigure.JUDGED.contains(figure)
            ? judgedInterval(costs)
            : costs.interval(RISK_OF_A_REPORTED_END, RISK_OF_A_REPORTED_END);
    return Optional.of(Bounds.between(figure.asCost(cost.low()), figure.asCost(cost.high())));
  }

  private static double typical(List<Sides<Double>> values, Side side) {
    return Ratios.of(values.stream().map(value -> value.of(side)).toList(), 0).geometricMean();
  }

  /** For each pair that has the figure, how many times worse the candidate was. */
  private static Optional<Ratios> costs(GateFigure figure, List<Pair> pairs) {
    List<Double> costs =
        values(figure, pairs).stream()
            .map(value -> figure.asCost(value.candidate() / value.baseline()))
            .toList();
    return costs.isEmpty() ? Optional.empty() : Optional.of(Ratios.of(costs, floor(figure, pairs)));
  }

  /** A server that is mostly idle uses so few ticks of the CPU clock that each of them counts. */
  private static double floor(GateFigure figure, List<Pair> pairs) {
    if (figure != GateFigure.CPU_US_PER_REQUEST) {
      return LEAST_NOISE;
    }
    double seconds =
        pairs.stream().mapToDouble(pair -> Durations.inSeconds(pair.baseline().cpu())).sum();
    return Math.max(LEAST_NOISE, CPU_TICK_SECONDS * pairs.size() / seconds);
  }

  private static List<Sides<Double>> values(GateFigure figure, List<Pair> pairs) {
    return pairs.stream()
        .map(pair -> Sides.each(side -> figure.of(pair.of(side))))
        .filter(value -> value.both().allMatch(Optional::isPresent))
        .map(value -> value.map(Optional::orElseThrow))
        .toList();
  }
}
