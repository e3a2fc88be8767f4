package dev.hellobench.measure.load;

import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    List<Second> seconds) {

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
