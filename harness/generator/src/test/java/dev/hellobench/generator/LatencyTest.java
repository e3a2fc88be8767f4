package dev.hellobench.generator;

import static dev.hellobench.generator.ScriptedServer.HELLO;
import static dev.hellobench.generator.ScriptedServer.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

/**
 * A busy machine can pause any thread for any time, so no test here expects a real time. The tests
 * on the real clock use bounds that follow from the order of events, which a pause cannot change.
 * The others control the clock.
 */
class LatencyTest {
  private static final long MILLISECOND = 1_000_000;

  private final LoadBuilder load = new LoadBuilder();

  // The server's own times, for a load on one connection.
  private final List<Long> receivedAt = new CopyOnWriteArrayList<>();
  private final List<Long> respondedAt = new CopyOnWriteArrayList<>();
  private final long beforeLoad = System.nanoTime();

  @Test
  void aClosedLoopMeasuresEachRequestFromItsSendToItsResponse() throws Exception {
    load.duration = Duration.ofSeconds(2);
    load.connections = 1;
    Totals totals = load.against((number, socket) -> respondAfter(20, socket));

    assertLatenciesBetween(
        totals,
        request -> respondedAt.get(request) - receivedAt.get(request),
        request -> latestRead(request) - earliestSend(request));
  }

  @Test
  void anOpenLoopCountsAServerStallInEveryRequestThatWasDueDuringIt() throws Exception {
    load.duration = Duration.ofSeconds(1);
    load.connections = 1;
    load.rate = 200;
    long interval = 5 * MILLISECOND;
    Totals totals = load.against((number, socket) -> respondAfter(number == 50 ? 500 : 0, socket));

    // One request was in progress during the stall, but 21 were due in its first 100 ms.
    assertThat(totals.ok).isEqualTo(200);
    assertThat(totals.latencyMicros.getValueAtPercentile(90)).isGreaterThanOrEqualTo(400_000);
    // No request is sent before it is due, so each one gives a latest time for the load's start.
    long latestStart =
        requests().mapToLong(each -> receivedAt.get(each) - each * interval).min().orElseThrow();
    assertLatenciesBetween(
        totals,
        request -> respondedAt.get(request) - (latestStart + request * interval),
        request -> latestRead(request) - (beforeLoad + request * interval));
  }

  @Test
  void aServerStallIsNotCountedAsLagOfTheGenerator() throws Exception {
    load.connections = 1;
    load.rate = 200;
    Totals totals =
        load.withClock(ScriptedServer.always(HELLO), (received, seen) -> received == 0 ? 0 : 500);

    assertThat(totals.ok).isEqualTo(40);
    assertMillis(totals.latencyMicros.getMaxValue(), 500);
    assertMillis(totals.latencyMicros.getMinValue(), 500 - 195);
    assertThat(totals.lagMicros.getMaxValue()).isZero();
  }

  @Test
  void connectionsThatAreNeverServedAreCountedWithTheirWait() throws Exception {
    load.drain = Duration.ofMillis(500);
    // One of the four connections gets a response, and sends the fifth request.
    Totals totals =
        load.withClock(
            (number, socket) -> number > 1 || send(socket, HELLO),
            (received, seen) -> received < 5 ? 0 : 700);

    assertThat(totals.errors).isEmpty();
    assertThat(totals.neverServed).isEqualTo(new Waiting(3, 700 * MILLISECOND));
    assertThat(totals.unanswered).isEqualTo(new Waiting(4, 700 * MILLISECOND));
    assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(5);
    assertMillis(totals.latencyMicros.getMaxValue(), 700);
  }

  @Test
  void aTimeoutIsAnErrorAndStaysInTheLatencies() throws Exception {
    load.timeout = Duration.ofSeconds(1);
    load.rate = 10;
    // The first request gets no response. The second is due at 100 ms and gets one.
    Totals totals =
        load.withClock(
            (number, socket) -> number == 1 || send(socket, HELLO),
            (received, seen) -> received == 0 ? 0 : seen.ok == 0 ? 100 : 1000);

    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.TIMEOUT, 1L));
    assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(2);
    assertMillis(totals.latencyMicros.getMaxValue(), 1000);
  }

  @Test
  void requestsThatNeverGotAConnectionAreUnansweredToo() throws Exception {
    load.rate = 5_000_000;
    load.drain = Duration.ofMillis(100);
    Totals totals =
        load.withClock((number, socket) -> true, (received, seen) -> received < 4 ? 1 : 300);

    assertThat(totals.sent).isEqualTo(4);
    assertThat(totals.unanswered.count()).isEqualTo(1_000_000);
    assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(1_000_000);
    assertMillis(totals.latencyMicros.getMinValue(), 100);
    assertMillis(totals.latencyMicros.getValueAtPercentile(50), 200);
    assertMillis(totals.latencyMicros.getMaxValue(), 300);
  }

  @Test
  void aResponseJustAfterTheTimeoutIsATimeout() throws Exception {
    load.connections = 1;
    load.timeout = Duration.ofMillis(10);
    load.duration = Duration.ofMillis(30);
    load.rate = 50;
    // The second request is due at 20 ms, and its response comes at 31 ms. The worker's regular
    // check for timeouts has run by then, and does not run again before 50 ms.
    Totals totals =
        load.withClock(
            ScriptedServer.always(HELLO),
            (received, seen) -> seen.ok == 0 ? 0 : received < 2 ? 20 : 31);

    assertThat(totals.ok).isOne();
    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.TIMEOUT, 1L));
  }

  @Test
  void aWaitThatEndsInAResetStaysInTheLatencies() throws Exception {
    load.connections = 1;
    Totals totals =
        load.withClock((number, socket) -> false, (received, seen) -> received == 0 ? 0 : 400);

    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.RESET, 1L));
    assertMillis(totals.latencyMicros.getMaxValue(), 400);
  }

  @Test
  void aConnectionThatIsNotUsedAgainAfterAResetStopsWaiting() throws Exception {
    load.rate = 10;
    // The first request is reset at 30 ms. The second is due at 100 ms, on another connection.
    Totals totals =
        load.withClock(
            (number, socket) -> number > 1 && send(socket, HELLO),
            (received, seen) -> received == 0 ? 0 : seen.lost == 0 ? 30 : 200);

    assertThat(totals.ok).isOne();
    assertThat(totals.neverServed).isEqualTo(new Waiting(1, 30 * MILLISECOND));
  }

  /** A histogram keeps three significant digits. */
  private static void assertMillis(long micros, long millis) {
    assertThat(micros).isCloseTo(1000 * millis, withinPercentage(0.1));
  }

  private boolean respondAfter(long millis, Socket socket) throws Exception {
    receivedAt.add(System.nanoTime());
    Thread.sleep(millis);
    respondedAt.add(System.nanoTime());
    return send(socket, HELLO);
  }

  private IntStream requests() {
    return IntStream.range(0, receivedAt.size());
  }

  /** A connection sends a request only after the server has responded to the one before. */
  private long earliestSend(int request) {
    return request == 0 ? beforeLoad : respondedAt.get(request - 1);
  }

  /** A connection has read a response before the server receives its next request. */
  private long latestRead(int request) {
    return request + 1 < receivedAt.size() ? receivedAt.get(request + 1) : System.nanoTime();
  }

  /** If each latency lies between its two bounds, then so does each percentile. */
  private void assertLatenciesBetween(
      Totals totals, IntToLongFunction lowerNanos, IntToLongFunction upperNanos) {
    Histogram lower = histogram(lowerNanos);
    Histogram upper = histogram(upperNanos);
    assertThat(totals.latencyMicros.getTotalCount()).isPositive().isEqualTo(receivedAt.size());
    for (int percentile = 1; percentile <= 100; percentile++) {
      assertThat(totals.latencyMicros.getValueAtPercentile(percentile))
          .as("p%d in microseconds", percentile)
          .isBetween(
              lower.getValueAtPercentile(percentile), upper.getValueAtPercentile(percentile));
    }
  }

  private Histogram histogram(IntToLongFunction nanos) {
    Histogram micros = Totals.newHistogram();
    requests().mapToLong(nanos).forEach(each -> micros.recordValue((each + 500) / 1000));
    return micros;
  }
}
