package dev.hellobench.measure.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.FakeMeasurement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarningsTest {
  private final FakeMeasurement seen = new FakeMeasurement();

  private List<Warning.Kind> warnings() {
    return Diagnosis.warnings(seen.load(), seen.measurement()).stream().map(Warning::kind).toList();
  }

  @Test
  void aHealthyLoadHasNone() {
    assertThat(warnings()).isEmpty();
    seen.offering(20_000);
    assertThat(warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "one client of 30 is served, 30, 13900, 0.07, 0.5, true, true",
    "the slow answers were dropped, 200, 3.8, 504, 0.01, true, true",
    "a pool serves 40 of 100, 100, 60000, 0.5, 0.85, true, true",
    "a busy tool times only half of a cycle, 40, 90000, 0.23, 0.89, true, false",
    "sb cuts 1.9 ms down to 1, 40, 20000, 1, 0.1, true, false",
    "connecting is not timed, 40, 11000, 0.9, 0.89, false, false",
    "a tenth of the run is under way at its end, 400, 100, 3200, 0.01, false, false",
    "a lone connection starves nobody, 1, 5000, 0.05, 0.2, false, false"
  })
  void littlesLawTellsStarvationFromAToolsOwnTime(
      String name,
      int connections,
      double rate,
      double meanMillis,
      double toolBusy,
      boolean reused,
      boolean starved) {
    seen.connections = connections;
    seen.rate = rate;
    seen.meanMillis = meanMillis;
    seen.toolBusy = toolBusy;
    seen.reused = reused;
    assertThat(warnings().contains(Warning.Kind.STARVED)).as(name).isEqualTo(starved);
  }

  @Test
  void answersThatOutlastTheGeneratorsLoadAreNoStarvation() {
    seen.latenciesMicros = new long[] {2_000_000};
    seen.rate = 0.5;
    seen.meanMillis = 2000;
    assertThat(warnings()).isEmpty();
  }

  @Test
  void quickRefusalsDoNotBringAP99WithinItsLimit() {
    seen.offering(20_000);
    assertThat(OpenLoop.holdsWithin(Duration.ofMillis(5), seen.load(), seen.measurement().load()))
        .isTrue();
    seen.okLatenciesMicros = new long[] {9000};
    assertThat(OpenLoop.holdsWithin(Duration.ofMillis(5), seen.load(), seen.measurement().load()))
        .isFalse();
  }

  @Test
  void onlyWrkLeavesTimeoutsOut() {
    seen.errors = Map.of("timeout", 3L);
    assertThat(warnings()).containsExactly(Warning.Kind.ERRORS, Warning.Kind.TIMEOUTS_LEFT_OUT);
    seen.latenciesMicros = new long[] {1000};
    assertThat(warnings()).containsExactly(Warning.Kind.ERRORS);
  }

  @Test
  void aRateThatIsMissedIsBlamedOnTheSideThatWasFull() {
    seen.offering(30_000);
    seen.unanswered = 100_000;
    assertThat(warnings()).containsExactly(Warning.Kind.UNANSWERED, Warning.Kind.RATE_NOT_HELD);
    seen.serverBusy = 0.5;
    seen.toolBusy = 0.98;
    assertThat(warnings()).containsExactly(Warning.Kind.UNANSWERED, Warning.Kind.FELL_BEHIND);
  }

  @Test
  void aSlowAnswerIsNoReasonToCallTheRateMissed() {
    seen.offering(100);
    seen.meanMillis = 2000;
    seen.rate = 80;
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aServerThatClosesEveryHundredthRequestIsNotQuiteKeptAlive() {
    seen.latenciesMicros = new long[] {2000};
    seen.opened = 2000;
    assertThat(warnings()).containsExactly(Warning.Kind.KEEP_ALIVE_DIFFERS);
    assertThat(seen.measurement().requestsPerConnection()).contains(100.0);
  }

  @Test
  void aCountOfConnectionsThatTheToolDidNotMakeSaysNothingOfTheServer() {
    seen.opened = 100_000;
    assertThat(warnings()).isEmpty();
    assertThat(seen.measurement().requestsPerConnection()).isEmpty();
  }

  @Test
  void otherLoadCountsFromATenthOfTheCores() {
    seen.othersBusy = 0.15;
    assertThat(warnings()).isEmpty();
    seen.othersBusy = 0.25;
    assertThat(warnings()).containsExactly(Warning.Kind.NOISY_MACHINE);
  }

  @Test
  void fewPortsMatterOnlyToThoseWhoNeedMany() {
    seen.freePorts = 5000;
    assertThat(warnings()).isEmpty();
    seen.reused = false;
    assertThat(warnings()).containsExactly(Warning.Kind.FEW_PORTS);
  }

  @Test
  void moreConnectionsThanPortsIsNotBlamedOnTimeWait() {
    seen.connections = 30_000;
    assertThat(Diagnosis.disturbances(seen.load(), seen.measurement()))
        .containsExactly(
            Warning.Kind.FEW_PORTS.with(Map.of("connections", "30000", "all", "28000")));
  }

  @Test
  void failedConnectsExplainOnlyAsManyUnservedConnections() {
    seen.latenciesMicros = new long[] {1000};
    seen.errors = Map.of("connect", 3L);
    seen.neverServed = 3;
    assertThat(warnings()).containsExactly(Warning.Kind.ERRORS);
    seen.neverServed = 20;
    assertThat(warnings()).containsExactly(Warning.Kind.ERRORS, Warning.Kind.NEVER_SERVED);
  }
}
