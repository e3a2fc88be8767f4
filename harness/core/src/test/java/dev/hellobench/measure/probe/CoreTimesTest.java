package dev.hellobench.measure.probe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CoreTimesTest {
  private final CoreTimes times =
      CoreTimes.parse(
          """
          cpu  999 9 9 9 9 9 9 9 0 0
          cpu0 100 1 20 500 10 0 30 4 0 0
          cpu2 100 1 20 500 10 5 30 4 0 0
          intr 5
          """);

  @Test
  void interruptsAreBusyTimeWhereProcessesAreChargedForThem() {
    assertThat(times.of(core -> core == 0)).isEqualTo(new CoreTimes.Times(1550, 5100, 6650));
  }

  @Test
  void interruptsThatAreTimedApartAreNobodysLoad() {
    assertThat(times.of(core -> core == 2)).isEqualTo(new CoreTimes.Times(1250, 5100, 6700));
  }

  @Test
  void whatIsNotIdleByTheClockIsBusyWhateverTheTicksSay() {
    CoreTimes.Times before = CoreTimes.parse("cpu0 10 0 10 50 0 0 0 0").at(5000).of(core -> true);
    CoreTimes.Times after = CoreTimes.parse("cpu0 11 0 10 51 0 0 0 0").at(5040).of(core -> true);

    assertThat(after.minus(before)).isEqualTo(new CoreTimes.Times(30, 10, 40));
  }
}
