package dev.hellobench.measure.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.FakeMeasurement;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BottleneckRulesTest {
  private final FakeMeasurement seen = new FakeMeasurement();

  private void assertLimiter(Bottleneck.Kind kind, Map<String, String> evidence) {
    Bottleneck limiter = BottleneckRules.of(seen.load(), seen.measurement());
    assertThat(limiter.kind()).isEqualTo(kind);
    assertThat(limiter.evidence()).containsAllEntriesOf(evidence);
  }

  @ParameterizedTest
  @CsvSource({
    "0.99, 0.40, SERVER_CPU",
    "0.60, 0.97, LOAD_TOOL_CPU",
    "0.97, 0.96, LOAD_TOOL_CPU",
    "1.00, 0.91, SERVER_CPU",
    "0.99, 1.00, SERVER_CPU",
    "0.98, 0.98, SERVER_CPU",
    "0.70, 0.70, UNKNOWN"
  })
  void theSideThatIsOutOfCpuIsTheLimit(double server, double tool, Bottleneck.Kind kind) {
    seen.serverBusy = server;
    seen.toolBusy = tool;
    assertLimiter(
        kind, Map.of("server", "" + Math.round(100 * server), "tool", "" + Math.round(100 * tool)));
  }

  @Test
  void aToolIsAlsoOutOfCpuIfOthersTakeTheRestOfItsCore() {
    seen.serverBusy = 0.5;
    seen.toolBusy = 0.6;
    seen.othersBusy = 0.39;
    assertLimiter(Bottleneck.Kind.LOAD_TOOL_CPU, Map.of("idle", "1"));
  }

  @ParameterizedTest
  @CsvSource({
    "0.88, 0.11, SERVICE",
    "0.50, 0.49, SERVICE",
    "0.88, 0, UNKNOWN",
    "0.20, 0.79, UNKNOWN"
  })
  void aBusyServiceIsOutOfCpuIfOthersTakeTheRestOfItsCore(
      double service, double others, Bottleneck.Kind kind) {
    seen.serverBusy = 0.14;
    seen.toolBusy = 0.01;
    seen.serviceBusy = service;
    seen.othersBusy = others;
    assertLimiter(kind, Map.of());
  }

  @ParameterizedTest
  @CsvSource({"20, LOAD_TOOL_CPU, FELL_BEHIND", "5300, SERVER_CONCURRENCY, RATE_NOT_HELD"})
  void aLateGeneratorIsBlamedOnlyIfItsLagExplainsTheLatency(
      long p99Millis, Bottleneck.Kind kind, Warning.Kind warning) {
    seen.offering(100);
    seen.scenario = "sleep";
    seen.serverBusy = 0.1;
    seen.rate = 48;
    seen.lagMillis = 14.9;
    seen.latenciesMicros = new long[] {1000 * p99Millis};
    seen.okLatenciesMicros = seen.latenciesMicros;
    assertLimiter(kind, Map.of());
    assertThat(Diagnosis.warnings(seen.load(), seen.measurement()))
        .extracting(Warning::kind)
        .containsExactly(warning);
  }

  @Test
  void longPausesMakeItTheCollector() {
    seen.gcSeconds = 4;
    assertLimiter(Bottleneck.Kind.GC, Map.of("pauses", "40"));
  }

  @Test
  void oneFullThreadOnFourCoresIsTooFewThreads() {
    seen.serverCores = 4;
    seen.busiestThread = 0.98;
    assertLimiter(Bottleneck.Kind.WORKER_THREADS, Map.of("thread", "98", "server", "25"));
  }

  @ParameterizedTest
  @CsvSource({
    "1900, 20, OFFERED_CONCURRENCY, 38",
    "1250, 31, OFFERED_CONCURRENCY, 38.8",
    "1250, 20, SERVER_CONCURRENCY, 25",
    "48, 20, SERVER_CONCURRENCY, 0.96"
  })
  void whereRequestsWaitLittlesLawCountsThoseBeingServed(
      double rate, int sleepMillis, Bottleneck.Kind kind, String served) {
    seen.scenario = "sleep";
    seen.serverBusy = 0.1;
    seen.rate = rate;
    seen.loneRequest = Duration.ofMillis(sleepMillis);
    assertLimiter(kind, Map.of("served", served, "connections", "40"));
  }

  @Test
  void aShortQueueAtABusyServerIsNotBlamedOnItsThreads() {
    seen.scenario = "sleep";
    seen.serverBusy = 0.83;
    seen.connections = 1000;
    seen.meanMillis = 26;
    seen.rate = 38_000;
    assertLimiter(Bottleneck.Kind.UNKNOWN, Map.of("server", "83"));
    seen.rate = 10_000;
    seen.heldThreads = 200;
    assertLimiter(Bottleneck.Kind.WORKER_THREADS, Map.of("served", "200"));
  }

  @ParameterizedTest
  @CsvSource({
    "10, WORKER_THREADS",
    "60, SERVER_CONCURRENCY",
    "200, SERVER_CONCURRENCY",
    ", SERVER_CONCURRENCY"
  })
  void threadsAreNamedOnlyWhereTheirKnownNumberExplainsTheQueue(
      Integer threads, Bottleneck.Kind kind) {
    seen.scenario = "sleep";
    seen.serverBusy = 0.1;
    seen.connections = 100;
    seen.rate = 500;
    seen.heldThreads = threads;
    assertLimiter(kind, Map.of("served", "10", "connections", "100"));
  }

  @ParameterizedTest
  @CsvSource({
    "sleep, 21, 10, UPSTREAM_POOL",
    "sleep, 35, 10, UPSTREAM_POOL",
    "hello, 27, 10, UPSTREAM_POOL",
    "sleep, 35, 5, SERVER_CONCURRENCY",
    "sleep, 35, 30, SERVER_CONCURRENCY"
  })
  void aFullPoolIsNamedAlsoIfNoiseDelayedTheLoneRequests(
      String scenario, int loneMillis, int pool, Bottleneck.Kind kind) {
    seen.scenario = scenario;
    seen.serverBusy = 0.1;
    seen.connections = 100;
    seen.rate = 480;
    seen.latenciesMicros = new long[] {200_000};
    seen.meanMillis = 200;
    seen.quickestMillis = 20.5;
    seen.loneRequest = Duration.ofMillis(loneMillis);
    seen.upstreamConnections = pool;
    assertLimiter(kind, Map.of());
  }

  @ParameterizedTest
  @CsvSource({"53, 51", "70, 54", "90, 55"})
  void anOverloadedPoolIsNamedHoweverSlowTheLoneRequestsWere(int loneMillis, double quickest) {
    seen.rate = 39;
    seen.serverBusy = 0.05;
    seen.upstreamConnections = 2;
    seen.loneRequest = Duration.ofMillis(loneMillis);
    seen.quickestMillis = quickest;
    seen.overloaded();
    assertLimiter(Bottleneck.Kind.UPSTREAM_POOL, Map.of("pool", "2", "peak", "39"));
  }

  @Test
  void anOverloadOfShortWorkIsNotBlamedOnThreads() {
    seen.heldThreads = 1;
    seen.loneRequest = Duration.ofMillis(1);
    seen.quickestMillis = 0.05;
    seen.overloaded();
    assertLimiter(Bottleneck.Kind.SERVER_CPU, Map.of());
  }

  @Test
  void aWaitThatNoScenarioPromisesCountsIfNoAnswerWasMuchQuicker() {
    seen.serverBusy = 0.1;
    seen.connections = 100;
    seen.rate = 200;
    seen.latenciesMicros = new long[] {500_000};
    seen.meanMillis = 500;
    seen.loneRequest = Duration.ofMillis(50);
    seen.quickestMillis = 49.0;
    assertLimiter(Bottleneck.Kind.SERVER_CONCURRENCY, Map.of("served", "10"));
    seen.quickestMillis = 1.0;
    assertLimiter(Bottleneck.Kind.UNKNOWN, Map.of());
  }

  @Test
  void oneConnectionCannotKeepBothSidesBusy() {
    seen.connections = 1;
    seen.serverBusy = 0.6;
    assertLimiter(Bottleneck.Kind.OFFERED_CONCURRENCY, Map.of("connections", "1"));
  }

  @Test
  void aRateThatIsHeldIsItsOwnLimit() {
    seen.offering(20_000);
    assertLimiter(Bottleneck.Kind.OFFERED_RATE, Map.of("rate", "20000"));
    seen.offering(25_000);
    assertLimiter(Bottleneck.Kind.SERVER_CPU, Map.of());
  }

  @Test
  void aFullServerStaysTheLimitIfOthersFillTheToolsCore() {
    seen.toolBusy = 0.48;
    seen.othersBusy = 0.52;
    assertLimiter(Bottleneck.Kind.SERVER_CPU, Map.of("server", "99", "tool", "48"));
  }

  @Test
  void workOnTheBacklogAfterTheEndDoesNotMakeAServerFull() {
    seen.offering(40_000);
    seen.answeredAfterTheEnd = 50_000;
    seen.serverBusy = 1;
    seen.toolBusy = 0.95;
    assertLimiter(Bottleneck.Kind.LOAD_TOOL_CPU, Map.of("server", "80"));
  }
}
