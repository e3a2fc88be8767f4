package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Durations;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the clients that waited far longer than the latencies show. */
public final class Starvation {
  private static final double LEAST_SHARE_ACCOUNTED = 0.75;
  private static final double STARVING_MILLIS = 1000;

  // A busy tool reads a whole round of answers before it sends again, and times neither.
  private static final double MOST_TIME_IN_TOOL = 0.55;

  private Starvation() {}

  /** What the generator counted, or what follows from an outside tool's figures. */
  public static Optional<Warning> warning(Load load, Measurement measurement) {
    Optional<LoadDetail> detail = measurement.load().detail();
    // Where nobody was served, or they just failed, nobody was starved for the sake of another.
    return detail
        .filter(known -> measurement.load().completed() > 0)
        .filter(known -> known.neverServed().count() > failedConnects(measurement.load()))
        .filter(known -> known.neverServed().longestWaitMs().orElse(0.0) >= STARVING_MILLIS)
        .flatMap(known -> stillWaiting(Warning.Kind.NEVER_SERVED, known.neverServed(), load))
        .or(
            () ->
                detail.flatMap(
                    known -> stillWaiting(Warning.Kind.UNANSWERED, known.unanswered(), load)))
        // The generator times every wait, so Little's law can find no other.
        .or(() -> detail.isPresent() ? Optional.empty() : byLittlesLaw(load, measurement));
  }

  private static long failedConnects(LoadResult result) {
    return result.errors().getOrDefault("connect", 0L);
  }

  private static Optional<Warning> stillWaiting(
      Warning.Kind kind, LoadDetail.Waiting waiting, Load load) {
    return waiting
        .longestWaitMs()
        .map(
            millis ->
                new Warning(
                    kind,
                    Map.of(
                        "count", Long.toString(waiting.count()),
                        "connections", Integer.toString(load.connections()),
                        "seconds", Amounts.of(millis / 1000))));
  }

  /**
   * In a closed loop every connection is always waiting, so rate times mean latency is the number
   * of connections. If it comes out far lower, the others waited without being timed.
   */
  private static Optional<Warning> byLittlesLaw(Load load, Measurement measurement) {
    LoadResult result = measurement.load();
    Optional<Double> meanMillis = result.latency().meanMillis().filter(mean -> mean > 0);
    // Requests that break take a connection's time too, and have no latency.
    boolean manyBroke =
        failedConnects(result) > 0.1 * load.connections()
            || result.attempted() > 1.1 * result.completed();
    boolean alwaysWaiting = load.rate().isEmpty() && !load.isBurst();
    if (!alwaysWaiting || meanMillis.isEmpty() || result.reportedRps() == 0 || manyBroke) {
      return Optional.empty();
    }
    double batchesPerSecond = result.reportedRps() / load.scenario().pipeline();
    double accounted = batchesPerSecond * meanMillis.get() / 1000;
    double atMost = accounted + (isInWholeMillis(result.latency()) ? batchesPerSecond / 1000 : 0);
    double least = load.connections() * leastShare(load, measurement, batchesPerSecond);
    if (atMost >= Math.min(least, load.connections() - 1)) {
      return Optional.empty();
    }
    return Optional.of(
        new Warning(
            Warning.Kind.STARVED,
            Map.of(
                "accounted",
                Amounts.of(accounted),
                "connections",
                Integer.toString(load.connections()))));
  }

  /** sb cuts each latency down to whole milliseconds, so its mean can be 1 ms too low. */
  private static boolean isInWholeMillis(Latency latency) {
    return Stream.of(latency.p50Millis(), latency.p99Millis(), latency.maxMillis())
        .allMatch(millis -> millis.filter(value -> value == Math.rint(value)).isPresent());
  }

  /** The least share of the connections that the latencies of a healthy run account for. */
  private static double leastShare(Load load, Measurement measurement, double batchesPerSecond) {
    // The requests under way at the end are not counted. On average they are half-way through.
    double cycleSeconds = load.connections() / batchesPerSecond;
    double finished = 1 - Math.min(1, cycleSeconds / Durations.inSeconds(load.duration())) / 2;
    // wrk does not time connecting, which is most of its work if each request needs a connection.
    double inTool =
        measurement.toolBusyShare().orElse(1.0)
            * (measurement.connectionsReused() ? MOST_TIME_IN_TOOL : 1);
    // The answers of a batch arrive one by one, so their mean can be half of the batch's time.
    double ofBatch = load.scenario().pipeline() > 1 ? 0.5 : 1;
    return LEAST_SHARE_ACCOUNTED * finished * (1 - inTool) * ofBatch;
  }
}
