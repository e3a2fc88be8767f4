package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** When a server counts as warm: its JIT compiler is idle, and its rate has stopped rising. */
record WarmUpRule(Duration sliceLength) {
  private static final Duration QUIET_TIME = Duration.ofSeconds(1);
  private static final double QUIET_SHARE = 0.05;
  private static final double QUIET_SHARE_BESIDE_OTHERS = 0.15;
  // The optimising compiler takes a method only after thousands of calls, and looks idle until
  // then.
  private static final int ENOUGH_REQUESTS = 10_000;
  private static final double CLIMBING = 1.1;

  boolean isSettled(List<WarmUp.Slice> slices) {
    return isCompilerIdle(slices, QUIET_SHARE) && !isClimbing(slices);
  }

  /**
   * For a server that is loaded at the same time as others. Its rate rises whenever one of them is
   * done, and the time of its compiler includes the wait for a core.
   */
  boolean isSettledBesideOthers(List<WarmUp.Slice> slices) {
    return isCompilerIdle(slices, QUIET_SHARE_BESIDE_OTHERS);
  }

  private boolean isCompilerIdle(List<WarmUp.Slice> slices, double share) {
    double rate = WarmUp.highestRate(slices).orElse(0.0);
    Duration time =
        QUIET_TIME.multipliedBy(rate * Durations.inSeconds(QUIET_TIME) < ENOUGH_REQUESTS ? 2 : 1);
    int count = (int) Math.max(1, time.dividedBy(sliceLength));
    if (slices.size() < Math.max(2, count)) {
      return false;
    }
    List<Duration> compiling =
        slices.subList(slices.size() - count, slices.size()).stream()
            .flatMap(slice -> slice.compiling().stream())
            .toList();
    long millis = compiling.stream().mapToLong(Duration::toMillis).sum();
    return compiling.size() == count && millis <= share * count * sliceLength.toMillis();
  }

  /** Against the best slice so far, not the one before, which noise may have slowed. */
  static boolean isClimbing(List<WarmUp.Slice> slices) {
    if (slices.isEmpty()) {
      return false;
    }
    Optional<Double> latest = slices.get(slices.size() - 1).okRps();
    return WarmUp.highestRate(slices.subList(0, slices.size() - 1))
        .flatMap(best -> latest.filter(rate -> rate > CLIMBING * best))
        .isPresent();
  }
}
