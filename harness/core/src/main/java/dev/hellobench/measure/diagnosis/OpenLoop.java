package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.diagnosis.Warning.Kind;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Whether an offered rate was held, and whose fault it is if it was not. */
public final class OpenLoop {
  public static final double LEAST_SHARE_ANSWERED = 0.97;
  private static final double LEAST_SHARE_SENT = 0.99;
  private static final double LONGEST_LAG_MILLIS = 10;
  private static final double LEAST_SHARE_OF_P99 = 0.5;

  private OpenLoop() {}

  /** The server answered at the offered rate, and kept its p99 within that limit. */
  public static boolean holdsWithin(Duration slo, Load load, LoadResult result) {
    double limitMillis = 1000 * Durations.inSeconds(slo);
    return holds(load, result)
        && !Errors.areTooMany(result)
        && result.higherP99Millis().filter(p99 -> p99 <= limitMillis).isPresent();
  }

  /** False for a closed loop. */
  static boolean holds(Load load, LoadResult result) {
    return keepsUp(load, result) && result.detail().orElseThrow().unanswered().count() == 0;
  }

  private static boolean keepsUp(Load load, LoadResult result) {
    if (load.rate().isEmpty() || result.detail().isEmpty() || result.ok() == 0) {
      return false;
    }
    LoadDetail detail = result.detail().get();
    // What is sent just before the end cannot be answered in time by any server.
    double answerable = 1 - detail.minMs().orElse(0.0) / load.duration().toMillis();
    return detail.okRps() >= LEAST_SHARE_ANSWERED * answerable * load.rate().get();
  }

  /** How late the generator sent through its own fault, in ms, if that is too late. */
  private static Optional<Double> excessiveLag(LoadResult result) {
    return result.detail().flatMap(LoadDetail::lagP99Ms).filter(lag -> lag > LONGEST_LAG_MILLIS);
  }

  /** A lag of 15 ms is too late, but it cannot be the reason for a p99 of 5 s. */
  static Optional<Double> lagThatExplainsLatency(LoadResult result) {
    return excessiveLag(result)
        .filter(lag -> lag >= LEAST_SHARE_OF_P99 * result.higherP99Millis().orElse(0.0));
  }

  static Optional<Warning> warning(Load load, LoadResult result, boolean toolSaturated) {
    if (load.rate().isEmpty() || result.detail().isEmpty()) {
      return Optional.empty();
    }
    LoadDetail detail = result.detail().get();
    int offered = load.rate().get();
    if (toolSaturated && detail.sentRps() < LEAST_SHARE_SENT * detail.offeredRps().orElse(0)) {
      return Optional.of(
          Kind.FELL_BEHIND.with(
              Map.of("offered", offered, "sent", Numbers.brief(detail.sentRps()))));
    }
    if (!keepsUp(load, result)
        && !Errors.areTooMany(result)
        && lagThatExplainsLatency(result).isEmpty()) {
      return Optional.of(
          Kind.RATE_NOT_HELD.with(
              Map.of("offered", offered, "answered", Numbers.brief(detail.okRps()))));
    }
    return excessiveLag(result)
        .map(lag -> Kind.FELL_BEHIND.with(Map.of("offered", offered, "lag", Numbers.brief(lag))));
  }
}
