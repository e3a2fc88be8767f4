package dev.hellobench.measure.load;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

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
 * @param correctedRps the same rate, if the tool has timed more than its load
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
    Optional<LoadDetail> detail,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Double> correctedRps) {

  public LoadResult {
    Map<String, Long> nonZero = new TreeMap<>(errors);
    nonZero.values().removeIf(count -> count == 0);
    errors = Collections.unmodifiableMap(nonZero);
  }

  public LoadResult(
      long completed,
      long ok,
      long failed,
      long unsuccessful,
      long attempted,
      Map<String, Long> errors,
      double reportedRps,
      Latency latency,
      Optional<LoadDetail> detail) {
    this(
        completed,
        ok,
        failed,
        unsuccessful,
        attempted,
        errors,
        reportedRps,
        latency,
        detail,
        Optional.empty());
  }

  /** For a tool that counts every request as completed, and each failure once. */
  public static LoadResult of(
      long completed, Map<String, Long> errors, double reportedRps, Latency latency) {
    long failed = errors.values().stream().mapToLong(Long::longValue).sum();
    long ok = Math.max(0, completed - failed);
    return new LoadResult(
        completed, ok, failed, failed, completed, errors, reportedRps, latency, Optional.empty());
  }

  public LoadResult correctedTo(double rps) {
    return new LoadResult(
        completed,
        ok,
        failed,
        unsuccessful,
        attempted,
        errors,
        reportedRps,
        latency,
        detail,
        Optional.of(rps));
  }

  /** The rate of all requests, errors included. */
  public double rps() {
    return correctedRps.orElse(reportedRps);
  }

  public double okRps() {
    return detail.map(LoadDetail::okRps).orElse(completed == 0 ? 0 : rps() * ok / completed);
  }

  /** Whether it is known that no request failed, and that none was left waiting at the end. */
  public boolean isAllAnswered() {
    return unsuccessful == 0 && detail.filter(known -> known.unanswered().count() == 0).isPresent();
  }

  /** Of the successful answers alone. */
  public Optional<Double> okP50Millis() {
    return ofSuccesses(LoadDetail::okP50Ms, latency.p50Millis());
  }

  public Optional<Double> okP99Millis() {
    return ofSuccesses(LoadDetail::okP99Ms, latency.p99Millis());
  }

  public Optional<String> okHistogram() {
    return ofSuccesses(LoadDetail::okHistogram, detail.map(LoadDetail::histogram));
  }

  /**
   * The p99 of all requests, or that of the successes if it is higher. Neither quick refusals nor
   * timeouts can lower it.
   */
  public Optional<Double> higherP99Millis() {
    return latency.p99Millis().map(all -> Math.max(all, okP99Millis().orElse(all)));
  }

  /** Where successes were not timed apart, the figure of all requests is theirs if none failed. */
  private <T> Optional<T> ofSuccesses(Function<LoadDetail, Optional<T>> apart, Optional<T> ofAll) {
    return detail
        .filter(known -> known.okHistogram().isPresent())
        .map(apart)
        .orElse(ofAll.filter(any -> unsuccessful == 0));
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
