package dev.hellobench.gate;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.stats.Side;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The turns that the two JVMs of a pair take.
 *
 * @param count slices for each JVM; even, so that neither is earlier on average
 */
record Slicing(int count, Duration length) {
  // The shorter the turns, the more of the machine's noise hits both JVMs alike.
  private static final Duration SHORTEST = Duration.ofMillis(250);
  private static final int WAITS_IN_A_SLICE = 50;

  static Slicing of(Duration duration, Scenario scenario) {
    Duration least =
        Collections.max(List.of(SHORTEST, scenario.expectWait().multipliedBy(WAITS_IN_A_SLICE)));
    int count = 2 * Math.toIntExact(Math.max(1, duration.dividedBy(least) / 2));
    return new Slicing(count, Duration.ofMillis(duration.toMillis() / count));
  }

  /** A B B A, again and again, which cancels a steady drift of the machine. */
  List<Side> order(Side first) {
    return Collections.nCopies(count / 2, List.of(first, first.other(), first.other(), first))
        .stream()
        .flatMap(List::stream)
        .toList();
  }
}
