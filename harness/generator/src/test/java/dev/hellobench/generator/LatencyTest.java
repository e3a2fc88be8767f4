package dev.hellobench.generator;

import static dev.hellobench.generator.ScriptedServer.HELLO;
import static dev.hellobench.generator.ScriptedServer.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.net.Socket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The server times itself, so that a slow machine moves the truth along with the reading. */
class LatencyTest {
  private final TestLoad load = new TestLoad();

  private static double millis(Histogram micros, double percentile) {
    return micros.getValueAtPercentile(percentile) / 1e3;
  }

  @Test
  void aDelayOf20MsReadsAs20To22() throws Exception {
    load.duration = Duration.ofSeconds(2);
    load.connections = 1;
    Histogram truth = Totals.newHistogram();
    Totals totals =
        load.against(
            (number, socket) -> {
              long start = System.nanoTime();
              Thread.sleep(20);
              truth.recordValue((System.nanoTime() - start) / 1000);
              return send(socket, HELLO);
            });

    assertThat(millis(totals.latencyMicros, 50))
        .isBetween(millis(truth, 50), millis(truth, 50) + 2);
  }

  @Test
  @Tag("slow")
  void aStallOf1sInAnOpenLoopOf10sIsAP99OfAbout900Ms() throws Exception {
    load.duration = Duration.ofSeconds(10);
    load.rate = 500;
    AtomicLong stallMillis = new AtomicLong();
    Totals totals =
        load.against(
            (number, socket) -> {
              synchronized (stallMillis) {
                if (number == 2000) {
                  long start = System.nanoTime();
                  Thread.sleep(1000);
                  stallMillis.set((System.nanoTime() - start) / 1_000_000);
                }
              }
              return send(socket, HELLO);
            });

    // Only four requests were under way in the stall. The slowest 1% were due in its first 100 ms.
    assertThat(totals.ok).isEqualTo(5000);
    assertThat(millis(totals.latencyMicros, 99)).isCloseTo(stallMillis.get() - 100, within(80.0));
    assertThat(millis(totals.lagMicros, 99)).as("the stall is not the generator's").isLessThan(500);
  }

  @Test
  void connectionsThatAreNeverServedAreCountedWithTheirWait() throws Exception {
    load.drain = Duration.ofMillis(500);
    AtomicReference<Socket> favourite = new AtomicReference<>();
    Totals totals =
        load.against(
            (number, socket) -> {
              favourite.compareAndSet(null, socket);
              return favourite.get() != socket || send(socket, HELLO);
            });

    assertThat(totals.errors).isEmpty();
    assertThat(totals.neverServed.count()).isEqualTo(3);
    assertThat(totals.unanswered.count()).isEqualTo(3);
    assertThat(totals.neverServed.longestNanos()).isGreaterThan(500_000_000);
    assertThat(millis(totals.latencyMicros, 100)).isGreaterThan(500);
  }

  @Test
  void aTimeoutIsAnErrorAndStaysInTheLatencies() throws Exception {
    load.timeout = Duration.ofSeconds(1);
    Totals totals = load.against((number, socket) -> number == 1 || send(socket, HELLO));

    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.TIMEOUT, 1L));
    assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(totals.sent);
    assertThat(millis(totals.latencyMicros, 100)).isGreaterThanOrEqualTo(1000);
  }

  @Test
  void requestsThatNeverGotAConnectionAreUnansweredToo() throws Exception {
    load.rate = 5_000_000;
    load.drain = Duration.ofMillis(100);
    Totals totals = load.against((number, socket) -> true);

    assertThat(totals.sent).isEqualTo(4);
    assertThat(totals.unanswered.count()).isEqualTo(1_000_000);
    assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(1_000_000);
    assertThat(millis(totals.latencyMicros, 100) - millis(totals.latencyMicros, 50))
        .isCloseTo(100, within(3.0));
  }

  @Test
  void aResponseJustAfterTheTimeoutIsATimeout() throws Exception {
    load.timeout = Duration.ofMillis(10);
    Totals totals =
        load.against(
            (number, socket) -> {
              Thread.sleep(20);
              return send(socket, HELLO);
            });

    assertThat(totals.ok).isZero();
    assertThat(totals.errors).containsKey(ErrorKind.TIMEOUT);
  }

  @Test
  void aWaitThatEndsInAResetStaysInTheLatencies() throws Exception {
    Totals totals =
        load.against(
            (number, socket) -> {
              Thread.sleep(number == 1 ? 400 : 0);
              return number > 1 && send(socket, HELLO);
            });

    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.RESET, 1L));
    assertThat(millis(totals.latencyMicros, 100)).isGreaterThanOrEqualTo(400);
  }

  @Test
  void aConnectionThatIsNotAskedAgainAfterAResetIsNotWaiting() throws Exception {
    load.rate = 2;
    load.duration = Duration.ofSeconds(1);
    Totals totals = load.against((number, socket) -> number > 1 && send(socket, HELLO));

    assertThat(totals.neverServed.count()).isOne();
    assertThat(totals.neverServed.longestNanos() / 1000)
        .isLessThanOrEqualTo(totals.latencyMicros.getMaxValue());
  }
}
