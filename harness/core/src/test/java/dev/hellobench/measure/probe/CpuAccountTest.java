package dev.hellobench.measure.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.probe.CpuAccount.Reading;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CpuAccountTest {
  private static Reading at(long millis, long cpuMillis) {
    return new Reading(millis * 1_000_000, Duration.ofMillis(cpuMillis));
  }

  /** Two turns that each use 100 ms, within a second in which the server uses that much in all. */
  private static Duration total(double idleCores, long allMillis) {
    CpuAccount account = new CpuAccount(idleCores, at(0, 0));
    account.addTurn(at(0, 0), at(100, 100));
    account.addTurn(at(900, allMillis - 100), at(1000, allMillis));
    return account.total(at(1000, allMillis));
  }

  @Test
  void workThatATurnLeavesForLaterCountsInFull() {
    assertThat(total(0, 260)).hasMillis(260);
  }

  @Test
  void aTimerDoesNotCountWhileOtherServersHaveTheirTurns() {
    assertThat(total(0.05, 240)).hasMillis(200);
    assertThat(total(0.05, 300)).hasMillis(260);
  }

  @Test
  void aServerThatIsQuieterThanBeforeGetsNoCredit() {
    assertThat(total(0.05, 200)).hasMillis(200);
  }
}
