package dev.hellobench.host.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CpuClockTest {
  private static final long PID = ProcessHandle.current().pid();

  private static Duration javasReading() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  @Test
  void itAgreesWithJavasCoarseClock() {
    Duration before = javasReading();
    Duration reading = CpuClock.read(PID).orElseThrow();
    assertThat(reading).isBetween(before.minusMillis(50), javasReading().plusMillis(50));
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Other systems have coarser clocks")
  void itIsFinerThanAMillisecond() {
    assertThat(Stream.generate(() -> CpuClock.read(PID).orElseThrow()).limit(5))
        .anyMatch(reading -> reading.toNanos() % 1_000_000 != 0);
  }

  @Test
  void aProcessThatIsGoneHasNoTime() throws Exception {
    Process ended = new ProcessBuilder(Jdk.current().java(), "-version").start();
    ended.waitFor();
    assertThat(CpuClock.read(ended.pid())).isEmpty();
  }
}
