package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.Pair;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.stats.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The requests of a match that failed or got no answer, and whether the candidate caused them. */
public record Failures(List<Pair> pairs) {
  private static final double TOLERATED_PERCENT = 1;
  private static final double CLEARLY_MORE = 2;
  // A fair coin gets there once in 64 tries.
  private static final int LEAD_BEYOND_CHANCE = 6;

  public long count(Side side) {
    return sum(side, stint -> stint.unsuccessful() + stint.unanswered());
  }

  public double percent(Side side) {
    return percent(side, count(side));
  }

  public Optional<String> example(Side side) {
    return pairs.stream().flatMap(pair -> pair.of(side).firstError().stream()).findFirst();
  }

  /** Its figures would describe its errors. A queue that outlasts a slice is no such error. */
  public boolean spoil(Side side) {
    return percent(side, sum(side, SideMeasurement::unsuccessful)) > TOLERATED_PERCENT;
  }

  /** Errors come in bursts, so a few of them count only if they come back in pair after pair. */
  public boolean areNew() {
    long lead = pairsWorseFor(Side.CANDIDATE) - pairsWorseFor(Side.BASELINE);
    int enough = count(Side.BASELINE) == 0 ? GateThresholds.FEWEST_PAIRS : LEAD_BEYOND_CHANCE;
    return areMoreFor(Side.CANDIDATE) && (spoil(Side.CANDIDATE) || lead >= enough);
  }

  boolean areMoreFor(Side side) {
    return percent(side) > CLEARLY_MORE * percent(side.other());
  }

  private long pairsWorseFor(Side side) {
    return pairs.stream().filter(pair -> new Failures(List.of(pair)).areMoreFor(side)).count();
  }

  /** A JVM that answered nothing has failed wholly, even if no request was given up yet. */
  private double percent(Side side, long failed) {
    return pairs.stream().anyMatch(pair -> pair.of(side).ok() == 0)
        ? 100
        : LoadResult.errorPercent(failed, sum(side, SideMeasurement::ok) + failed).orElse(0.0);
  }

  private long sum(Side side, ToLongFunction<SideMeasurement> count) {
    return pairs.stream().map(pair -> pair.of(side)).mapToLong(count).sum();
  }
}
