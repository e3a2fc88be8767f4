package dev.hellobench.model;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a load tool reported.
 *
 * @param completed the tool's own count of requests, good or bad
 * @param ok those of them that got a successful answer
 * @param failed the tool's own count of failures, which may count one request several times
 * @param unsuccessful requests that failed or timed out, each counted once as far as can be told
 * @param attempted completed requests, and those that broke before the tool counted them
 * @param errors the tool's non-zero error counters, by the tool's names for them
 * @param reportedRps the tool's headline, errors included
 */
public record LoadResult(
    long completed,
    long ok,
    long failed,
    long unsuccessful,
    long attempted,
    Map<String, Long> errors,
    double reportedRps,
    Latency latency,
    Optional<LoadDetail> detail) {

  public LoadResult {
    Map<String, Long> nonZero = new TreeMap<>(errors);
    nonZero.values().removeIf(count -> count == 0);
    errors = Collections.unmodifiableMap(nonZero);
  }

  /** From an outside tool. */
  public LoadResult(
      long completed,
      long ok,
      long failed,
      long unsuccessful,
      long attempted,
      Map<String, Long> errors,
      double reportedRps,
      Latency latency) {
    this(
        completed,
        ok,
        failed,
        unsuccessful,
        attempted,
        errors,
        reportedRps,
        latency,
        Optional.empty());
  }

  public double okRps() {
    return detail.map(LoadDetail::okRps).orElse(completed == 0 ? 0 : reportedRps * ok / completed);
  }

  public Optional<Double> errorPercent() {
    return errorPercent(unsuccessful, attempted);
  }

  public static Optional<Double> errorPercent(long unsuccessful, long attempted) {
    return attempted == 0
        ? Optional.empty()
        : Optional.of(Math.min(100, 100.0 * unsuccessful / attempted));
  }
}
