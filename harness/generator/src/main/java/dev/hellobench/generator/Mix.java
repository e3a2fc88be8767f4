package dev.hellobench.generator;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses which kind of request is next, by smooth weighted round robin. The shares are exact, and
 * every server gets the same order.
 */
final class Mix {
  private final int[] weights;
  private final long[] credits;
  private final long total;

  Mix(List<RequestSpec> requests) {
    weights = requests.stream().mapToInt(RequestSpec::weight).toArray();
    credits = new long[weights.length];
    total = IntStream.of(weights).asLongStream().sum();
  }

  /** The place of the next request among the kinds. */
  int next() {
    int chosen = 0;
    for (int kind = 0; kind < weights.length; kind++) {
      credits[kind] += weights[kind];
      chosen = credits[kind] > credits[chosen] ? kind : chosen;
    }
    credits[chosen] -= total;
    return chosen;
  }
}
