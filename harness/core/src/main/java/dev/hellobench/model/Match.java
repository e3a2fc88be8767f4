package dev.hellobench.model;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Baseline against candidate, for one server under one scenario. */
public record Match(String server, String scenario, List<Pair> pairs, Optional<Setback> setback) {
  public Match with(Pair pair) {
    return new Match(
        server, scenario, Stream.concat(pairs.stream(), Stream.of(pair)).toList(), setback);
  }

  public Match with(Setback ending) {
    return new Match(server, scenario, pairs, Optional.of(ending));
  }

  public Duration took() {
    return pairs.stream().map(Pair::took).reduce(Duration.ZERO, Duration::plus);
  }

  /** Whether there were two builds to measure. */
  public boolean contested() {
    return setback
        .map(Setback::kind)
        .filter(kind -> kind != Setback.Kind.BROKEN_CANDIDATE && kind != Setback.Kind.ERROR)
        .isEmpty();
  }
}
