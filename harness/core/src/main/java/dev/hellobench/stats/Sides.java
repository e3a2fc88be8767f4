package dev.hellobench.stats;

import java.util.function.Function;
import java.util.stream.Stream;

/** One value for each side of a comparison. */
public record Sides<T>(T baseline, T candidate) {
  public static <T> Sides<T> each(Function<Side, T> value) {
    return new Sides<>(value.apply(Side.BASELINE), value.apply(Side.CANDIDATE));
  }

  public T of(Side side) {
    return side == Side.BASELINE ? baseline : candidate;
  }

  public <R> Sides<R> map(Function<T, R> change) {
    return new Sides<>(change.apply(baseline), change.apply(candidate));
  }

  public Stream<T> both() {
    return Stream.of(baseline, candidate);
  }

  public boolean differ() {
    return !baseline.equals(candidate);
  }
}
