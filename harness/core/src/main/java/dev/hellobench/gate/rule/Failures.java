package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.stats.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The requests of a case that failed or got no answer, and whether the candidate caused them. */
public record Failures(List<Pair> pairs) {
  private static final double TOLERATED_PERCENT = 1;
  private static final double CLEARLY_MORE = 2;
  // Six pairs in a row are worse by chance once in 64 times.
  private static final int LEAD_BEYOND_CHANCE = 6;

  public long count(Side side) {
    return sum(side, jvm -> jvm.unsuccessful() + jvm.unanswered());
  }

  public double percent(Side side) {
    return percent(side, count(side));
  }

  public Optional<String> example(Side side) {
    return pairs.stream().flatMap(pair -> pair.of(side).firstError().stream()).findFirst();
  }

  /** Too many for the figures to be valid. Requests still waiting after a turn do not count. */
  public boolean areTooMany(Side side) {
    return percent(side, sum(side, SideMeasurement::unsuccessful)) > TOLERATED_PERCENT;
  }

  /** Errors come in bursts, so a few of them count only if they come back in pair after pair. */
  public boolean areNew() {
    long lead = pairsWorseFor(Side.CANDIDATE) - pairsWorseFor(Side.BASELINE);
    int enough = count(Side.BASELINE) == 0 ? GateThresholds.FEWEST_PAIRS : LEAD_BEYOND_CHANCE;
    return areMoreFor(Side.CANDIDATE) && (areTooMany(Side.CANDIDATE) || lead >= enough);
  }

  boolean areMoreFor(Side side) {
    return percent(side) > CLEARLY_MORE * percent(side.other());
  }

  private long pairsWorseFor(Side side) {
    return pairs.stream().filter(pair -> new Failures(List.of(pair)).areMoreFor(side)).count();
  }

  /** A JVM that answered nothing counts as 100%, even if no request has timed out yet. */
  private double percent(Side side, long failed) {
    return pairs.stream().anyMatch(pair -> pair.of(side).ok() == 0)
        ? 100
        : LoadResult.errorPercent(failed, sum(side, SideMeasurement::ok) + failed).orElse(0.0);
  }

  private long sum(Side side, ToLongFunction<SideMeasurement> count) {
    return pairs.stream().map(pair -> pair.of(side)).mapToLong(count).sum();
  }
}
