package dev.hellobench.measure.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An open loop whose rate changes over time.
 *
 * @param maxInFlight the most requests that are under way at once. Further ones wait for their turn
 * @param latencyLimit a success is in time if it takes no longer than this
 */
public record Phases(List<Phase> steps, int maxInFlight, Duration latencyLimit) {
  public static final int DEFAULT_MAX_IN_FLIGHT = 10_000;
  public static final Duration DEFAULT_LATENCY_LIMIT = Duration.ofSeconds(1);

  /**
   * A time with one rate.
   *
   * @param stall the service that stands still for this time
   */
  public record Phase(
      Duration duration,
      int rate,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> stall) {}

  /** The time from the start of the first spike or stall to the end of the last. */
  public record Disturbance(Duration from, Duration to) {}

  public Duration total() {
    return startOf(steps.size());
  }

  public Duration startOf(int index) {
    return steps.stream().limit(index).map(Phase::duration).reduce(Duration.ZERO, Duration::plus);
  }

  public int meanRate() {
    return (int) Math.round(offeredUntil(total()) / Durations.inSeconds(total()));
  }

  public int highestRate() {
    return steps.stream().mapToInt(Phase::rate).max().orElseThrow();
  }

  /** How many requests are due in that second. The first has the index 0. */
  public double offeredIn(int second) {
    return offeredUntil(Duration.ofSeconds(second + 1L)) - offeredUntil(Duration.ofSeconds(second));
  }

  private double offeredUntil(Duration time) {
    double requests = 0;
    double left = Durations.inSeconds(time);
    for (Phase phase : steps) {
      double seconds = Math.min(left, Durations.inSeconds(phase.duration()));
      requests += seconds * phase.rate();
      left -= seconds;
    }
    return requests;
  }

  public List<String> stalledServices() {
    return steps.stream().flatMap(phase -> phase.stall().stream()).distinct().toList();
  }

  /**
   * A spike is a rate above those of the first and the last phase. Empty unless calm phases
   * surround them all.
   */
  public Optional<Disturbance> disturbance() {
    int last = steps.size() - 1;
    List<Integer> places =
        IntStream.rangeClosed(0, last)
            .filter(
                index ->
                    steps.get(index).stall().isPresent()
                        || steps.get(index).rate()
                            > Math.max(steps.get(0).rate(), steps.get(last).rate()))
            .boxed()
            .toList();
    if (places.isEmpty() || places.contains(0) || places.contains(last)) {
      return Optional.empty();
    }
    return Optional.of(
        new Disturbance(startOf(places.get(0)), startOf(Collections.max(places) + 1)));
  }
}
