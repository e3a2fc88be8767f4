package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.stats.Histograms;
import dev.hellobench.stats.Medians;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;

/** How a server came through a load with phases. */
public record PhasesResult(
    Phases phases, LoadResult load, LoadDetail detail, LoadDetail.Phased phased) {
  private static final double RECOVERED_WITHIN = 1.5;
  // A longer queue than this many seconds of requests is no chance delay.
  private static final double HARMLESS_QUEUE_SECONDS = 0.25;

  /**
   * Whether p99 came back after the overload or stall.
   *
   * @param took from the end of that. Empty if it had not come back when the load ended
   */
  public record Recovery(Optional<Duration> took) {}

  static Optional<PhasesResult> of(Phases phases, LoadResult load) {
    return load.detail()
        .flatMap(
            detail ->
                detail.phased().map(phased -> new PhasesResult(phases, load, detail, phased)));
  }

  /** The share of all offered requests that succeeded within the latency limit. */
  public double inTimeShare() {
    long inTime =
        new Histograms(detail.okHistogram().stream().toList()).countWithin(phases.latencyLimit());
    return (double) inTime / Math.max(1, load.attempted() + detail.unanswered().count());
  }

  /** Empty without a disturbance, or without a whole second before it to compare with. */
  public Optional<Recovery> recovery() {
    return phases
        .disturbance()
        .flatMap(
            time ->
                p99Before(time.from())
                    .map(before -> recovery(time.to(), RECOVERED_WITHIN * before)));
  }

  /** By when the answers came, since a stall also catches requests that were due just before it. */
  private Optional<Double> p99Before(Duration time) {
    return Medians.upper(
        detail.seconds().stream()
            .limit(time.toSeconds())
            .flatMap(second -> second.p99Ms().stream())
            .toList());
  }

  /**
   * The first good window after which most of a second is good, so that chance decides neither way.
   */
  private Recovery recovery(Duration from, double limitMillis) {
    List<LoadDetail.Group> windows = phased.windows();
    int perSecond = (int) Math.max(1, 1000 / phased.windowMs());
    for (int index = (int) ((from.toMillis() + phased.windowMs() - 1) / phased.windowMs());
        index < windows.size();
        index++) {
      List<Boolean> good =
          windows.subList(index, Math.min(windows.size(), index + perSecond)).stream()
              .filter(window -> window.requests() > 0)
              .map(window -> isGood(window, limitMillis))
              .toList();
      if (!good.isEmpty() && good.get(0) && 2 * Collections.frequency(good, true) > good.size()) {
        return new Recovery(Optional.of(Duration.ofMillis(index * phased.windowMs()).minus(from)));
      }
    }
    return new Recovery(Optional.empty());
  }

  /** Quick errors are no recovery. */
  private static boolean isGood(LoadDetail.Group window, double limitMillis) {
    return 100.0 * window.failed() <= Errors.MAX_PERCENT * window.requests()
        && window.p99Ms().orElse(0.0) <= limitMillis;
  }

  /** Whether no queue built up, if a request takes that long by itself. */
  boolean keptUp(Duration each) {
    return load.isAllAnswered()
        && phased.mostInFlight()
            <= 1 + phases.highestRate() * (Durations.inSeconds(each) + HARMLESS_QUEUE_SECONDS);
  }

  /** The successes in its best second. */
  public long highestOkRate() {
    return detail.seconds().stream().mapToLong(LoadDetail.Second::ok).max().orElse(0);
  }

  /** How much more work its busiest second had than the average one. */
  double peakFactor() {
    LongSummaryStatistics ended =
        detail.seconds().stream()
            .mapToLong(second -> second.ok() + second.failed())
            .summaryStatistics();
    return ended.getSum() == 0 ? 1 : ended.getMax() / ended.getAverage();
  }

  Optional<Warning> limitWarning() {
    return Optional.of(Warning.Kind.IN_FLIGHT_LIMIT.with(Map.of("limit", phases.maxInFlight())))
        .filter(any -> phased.mostInFlight() >= phases.maxInFlight());
  }
}
