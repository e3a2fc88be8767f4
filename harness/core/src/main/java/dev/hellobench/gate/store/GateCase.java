package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hellobench.stats.Side;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Baseline against candidate, for one server under one scenario. */
public record GateCase(
    String server,
    String scenario,
    List<Pair> pairs,
    @JsonProperty("setback") Optional<GateProblem> problem) {
  public GateCase with(Pair pair) {
    return new GateCase(
        server, scenario, Stream.concat(pairs.stream(), Stream.of(pair)).toList(), problem);
  }

  public GateCase with(GateProblem ending) {
    return new GateCase(server, scenario, pairs, Optional.of(ending));
  }

  public Duration took() {
    return pairs.stream().map(Pair::took).reduce(Duration.ZERO, Duration::plus);
  }

  /** Whether there were two builds to measure. */
  public boolean hasBothSides() {
    return problem
        .map(GateProblem::kind)
        .filter(kind -> kind != GateProblem.Kind.BROKEN_CANDIDATE && kind != GateProblem.Kind.ERROR)
        .isEmpty();
  }

  /**
   * Two fresh JVMs that were loaded in turns. Each pair is one sample.
   *
   * @param took with their start and warm-up
   */
  public record Pair(SideMeasurement baseline, SideMeasurement candidate, Duration took) {
    public SideMeasurement of(Side side) {
      return side == Side.BASELINE ? baseline : candidate;
    }
  }
}
