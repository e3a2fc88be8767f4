package dev.hellobench.measure.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ThreadCountersTest {
  private final ThreadCounters before =
      ThreadCounters.parse(
          "/proc/7/task/7/schedstat:1000000 5 10\n/proc/7/task/8/schedstat:9000000 5 90\n");
  private final ThreadCounters after =
      ThreadCounters.parse(
          "/proc/7/task/7/schedstat:51000000 6 510\n/proc/7/task/9/schedstat:50000000 5 200\n");

  @Test
  void oldAndNewThreadsAreCounted() {
    assertThat(after.switchesSince(before, Duration.ofMillis(101))).contains(700L);
  }

  @Test
  void theCountIsUnknownIfThreadsThatHaveEndedDidMuchOfTheWork() {
    assertThat(after.switchesSince(before, Duration.ofMillis(150))).isEmpty();
  }

  @Test
  void aSystemWithoutTheseCountersGivesNoZero() {
    ThreadCounters zeros = ThreadCounters.parse("/proc/7/task/7/schedstat:0 0 0\n");
    assertThat(zeros.switchesSince(zeros, Duration.ZERO)).isEmpty();
  }
}
