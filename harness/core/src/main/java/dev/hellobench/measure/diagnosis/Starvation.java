package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.diagnosis.Warning.Kind;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Numbers;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the clients that waited far longer than the latencies show. */
public final class Starvation {
  private static final double LEAST_SHARE_ACCOUNTED = 0.75;
  private static final double STARVING_MILLIS = 1000;

  // A busy tool reads a whole round of answers before it sends again, and times neither.
  private static final double MOST_TIME_IN_TOOL = 0.55;

  /** A steady load. A connection spends at most {@code shareInTool} of its time in the tool. */
  private record ClosedLoop(int connections, int pipeline, double seconds, double shareInTool) {}

  private Starvation() {}

  /** What the generator counted, or what follows from an outside tool's figures. */
  public static Optional<Warning> warning(Load load, Measurement measurement) {
    LoadResult result = measurement.load();
    // The generator times every wait, so Little's law can find no other.
    if (result.detail().isEmpty()) {
      return byLittlesLaw(load, measurement);
    }
    LoadDetail.Waiting neverServed = result.detail().get().neverServed();
    // If no client was served, or they failed to connect, that is not starvation.
    boolean starved =
        result.completed() > 0
            && neverServed.count() > failedConnects(result)
            && neverServed.longestWaitMs().orElse(0.0) >= STARVING_MILLIS;
    LoadDetail.Waiting unanswered = result.detail().get().unanswered();
    if (load.scenario().allowsTimeouts()) {
      return stillWaiting(starved ? Kind.NEVER_SERVED : Kind.UNANSWERED, unanswered, load)
          .map(found -> found.plus(Map.of("expected", true)));
    }
    return starved
        ? stillWaiting(Kind.NEVER_SERVED, neverServed, load)
        : stillWaiting(Kind.UNANSWERED, unanswered, load);
  }

  /**
   * The same from a tool's saved output alone, for a closed loop without think time.
   *
   * @param roundedOffMillis by how much the tool's rounding may have lowered its mean latency
   */
  public static Optional<Warning> inSavedOutput(
      LoadResult result, int connections, double roundedOffMillis) {
    if (result.rps() == 0 || Load.isBurst(result.completed(), connections)) {
      return Optional.empty();
    }
    double seconds = result.completed() / result.rps();
    var loop = new ClosedLoop(connections, 1, seconds, MOST_TIME_IN_TOOL);
    Optional<Double> meanMillis = result.latency().meanMillis();
    return meanMillis.flatMap(mean -> compare(result, loop, mean + roundedOffMillis, 0));
  }

  private static long failedConnects(LoadResult result) {
    return result.errors().getOrDefault("connect", 0L);
  }

  private static Optional<Warning> stillWaiting(Kind kind, LoadDetail.Waiting waiting, Load load) {
    Map<String, ?> counts = Map.of("count", waiting.count(), "connections", load.connections());
    return waiting
        .longestWaitMs()
        .map(millis -> kind.with(counts).plus(Map.of("seconds", Numbers.brief(millis / 1000))));
  }

  private static Optional<Warning> byLittlesLaw(Load load, Measurement measurement) {
    if (load.rate().isPresent() || load.isBurst()) {
      return Optional.empty();
    }
    // wrk does not time connecting, which is most of its work if each request needs a connection.
    double inTool =
        measurement.toolBusyShare().orElse(1.0)
            * (measurement.connectionsReused() ? MOST_TIME_IN_TOOL : 1);
    double seconds = Durations.inSeconds(load.duration());
    var loop = new ClosedLoop(load.connections(), load.scenario().pipeline(), seconds, inTool);
    Latency latency = measurement.load().latency();
    double doubtMillis = isInWholeMillis(latency) ? 1 : 0;
    return latency
        .meanMillis()
        .flatMap(mean -> compare(measurement.load(), loop, mean, doubtMillis));
  }

  /**
   * In a closed loop every connection is always waiting, so rate times mean latency is the number
   * of connections. If it comes out far lower, the others waited without being timed.
   *
   * @param doubtMillis by how much the mean may be too low
   */
  private static Optional<Warning> compare(
      LoadResult result, ClosedLoop loop, double meanMillis, double doubtMillis) {
    // Requests that break take a connection's time too, and have no latency.
    boolean manyBroke =
        failedConnects(result) > 0.1 * loop.connections()
            || result.attempted() > 1.1 * result.completed();
    if (meanMillis <= 0 || result.rps() == 0 || manyBroke) {
      return Optional.empty();
    }
    double batchesPerSecond = result.rps() / loop.pipeline();
    double accounted = batchesPerSecond * meanMillis / 1000;
    double atMost = accounted + batchesPerSecond * doubtMillis / 1000;
    double least = loop.connections() * leastShare(loop, batchesPerSecond);
    if (atMost >= Math.min(least, loop.connections() - 1)) {
      return Optional.empty();
    }
    return Optional.of(
        Kind.STARVED.with(
            Map.of("accounted", Numbers.brief(accounted), "connections", loop.connections())));
  }

  /** sb cuts each latency down to whole milliseconds, so its mean can be 1 ms too low. */
  private static boolean isInWholeMillis(Latency latency) {
    return Stream.of(latency.p50Millis(), latency.p99Millis(), latency.maxMillis())
        .allMatch(millis -> millis.filter(value -> value == Math.rint(value)).isPresent());
  }

  /** The least share of the connections that the latencies of a healthy run account for. */
  private static double leastShare(ClosedLoop loop, double batchesPerSecond) {
    // The requests under way at the end are not counted. On average they are half-way through.
    double cycleSeconds = loop.connections() / batchesPerSecond;
    double finished = 1 - Math.min(1, cycleSeconds / loop.seconds()) / 2;
    // The answers of a batch arrive one by one, so their mean can be half of the batch's time.
    double ofBatch = loop.pipeline() > 1 ? 0.5 : 1;
    return LEAST_SHARE_ACCOUNTED * finished * (1 - loop.shareInTool()) * ofBatch;
  }
}
