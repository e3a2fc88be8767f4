package dev.hellobench.measure.load;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the built-in generator knows of a load, and the outside tools do not tell. The names are
 * those of its output.
 *
 * @param okRps successful answers that came before the end of the load, for each second of it
 * @param offeredRps the rate asked of an open loop
 * @param lagP99Ms how late requests left through the generator's own fault
 * @param busyCores the generator's CPU use, without its polling between requests
 * @param unanswered requests still waiting at the end, for an answer or for a connection
 * @param neverServed connections that asked and got no answer at all
 * @param firstErrors the first message of each kind of error
 * @param histogram all latencies in microseconds: an HdrHistogram, compressed, in Base64
 * @param okHistogram the same of the successful answers alone. Some released runs have none
 * @param statuses how many answers had each wrong status
 * @param kinds for a mix, the requests of each kind
 */
public record LoadDetail(
    long sent,
    double okRps,
    double sentRps,
    Optional<Integer> offeredRps,
    Optional<Double> lagP99Ms,
    double busyCores,
    long liveHeapBytes,
    long connectionsOpened,
    Waiting unanswered,
    Waiting neverServed,
    Map<String, String> firstErrors,
    Optional<Double> minMs,
    String histogram,
    Optional<Double> okP50Ms,
    Optional<Double> okP99Ms,
    Optional<String> okHistogram,
    List<Second> seconds,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Map<String, Long>> statuses,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<Group>> kinds,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Phased> phased) {

  /**
   * Some of the requests. Those that failed or got no answer count with the time that they waited.
   *
   * @param histogram only for a kind of request
   */
  public record Group(
      long requests,
      long failed,
      Optional<Double> p99Ms,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> histogram) {}

  /**
   * What is known only of a load with phases.
   *
   * @param windows the requests by when they were due, each for {@code windowMs}
   */
  public record Phased(long mostInFlight, long windowMs, List<Group> windows) {}

  /** The answers that say that a server or its dependency is overloaded: 502, 503 and 504. */
  public long overloadAnswers() {
    return Stream.of("502", "503", "504")
        .mapToLong(status -> statuses.orElse(Map.of()).getOrDefault(status, 0L))
        .sum();
  }

  /** How many were still waiting, and the longest of their waits. */
  public record Waiting(long count, Optional<Double> longestWaitMs) {}

  /** One second of the load. */
  public record Second(
      long ok,
      long failed,
      Optional<Double> p50Ms,
      Optional<Double> p99Ms,
      Optional<Double> maxMs) {}
}
