package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Baseline against candidate, for one server under one scenario.
 *
 * @param load a released gate has only the connections of its {@link GateSetup}
 * @param profile taken after a regression
 */
public record GateCase(
    String server,
    String scenario,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Load> load,
    List<Pair> pairs,
    @JsonProperty("setback") Optional<GateProblem> problem,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<GateProfile> profile) {

  public static GateCase of(String server, String scenario, Optional<Load> load) {
    return new GateCase(server, scenario, load, List.of(), Optional.empty(), Optional.empty());
  }

  public GateCase with(Pair pair) {
    return new GateCase(
        server,
        scenario,
        load,
        Stream.concat(pairs.stream(), Stream.of(pair)).toList(),
        problem,
        profile);
  }

  public GateCase with(GateProblem ending) {
    return new GateCase(server, scenario, load, pairs, Optional.of(ending), profile);
  }

  public GateCase with(GateProfile taken) {
    return new GateCase(server, scenario, load, pairs, problem, Optional.of(taken));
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

  /** Both JVMs of each pair. */
  public List<SideMeasurement> jvms() {
    return pairs.stream().flatMap(pair -> pair.sides().both()).toList();
  }

  /** Without a rate, each connection sends its next request as soon as it has an answer. */
  public record Load(int connections, Optional<Integer> rate) {}

  /**
   * Two fresh JVMs that were loaded in turns. Each pair is one sample.
   *
   * @param took with their start and warm-up
   */
  public record Pair(
      SideMeasurement baseline,
      SideMeasurement candidate,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<TypicalCost> typical,
      Duration took) {
    public Sides<SideMeasurement> sides() {
      return new Sides<>(baseline, candidate);
    }

    public SideMeasurement of(Side side) {
      return sides().of(side);
    }
  }
}
