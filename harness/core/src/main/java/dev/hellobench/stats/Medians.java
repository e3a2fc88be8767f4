package dev.hellobench.stats;

import java.util.List;
import java.util.Optional;

/** Middle values. Each is empty where there are no values. */
public final class Medians {
  private Medians() {}

  public static Optional<Double> of(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return upper(sorted).map(upper -> (sorted.get((sorted.size() - 1) / 2) + upper) / 2);
  }

  /** Always one of the values, for percentiles and counts, whose average would mean nothing. */
  public static Optional<Double> upper(List<Double> values) {
    return values.stream().sorted().skip(values.size() / 2).findFirst();
  }
}
