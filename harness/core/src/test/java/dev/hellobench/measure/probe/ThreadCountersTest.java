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

  @Test
  void theCompilersTimeIsThatOfItsThreadsAlsoOfANewOne() {
    ThreadCounters before =
        ThreadCounters.parse(
            "/proc/1/task/2/schedstat:100 0 1\n/proc/1/task/3/schedstat:500 0 1\n");
    ThreadCounters after =
        ThreadCounters.parse(
            """
            /proc/1/task/2/schedstat:9000 0 2
            /proc/1/task/3/schedstat:700 0 2
            /proc/1/task/4/schedstat:30 0 1
            """);
    String names =
        """
        /proc/1/task/2/comm:http-nio-exec-1
        /proc/1/task/3/comm:C2 CompilerThre
        /proc/1/task/4/comm:C1 CompilerThre
        """;

    assertThat(after.cpuSince(before, ThreadCounters.compilersAmong(names))).hasNanos(230);
  }
}
