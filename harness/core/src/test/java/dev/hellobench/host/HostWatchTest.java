package dev.hellobench.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class HostWatchTest {
  private static final Duration LONG = Duration.ofSeconds(5);

  private final Queue<Duration> pauses = new ArrayDeque<>();
  private final List<Duration> told = new ArrayList<>();

  /** A host that reports the pauses in the queue, and is never lost. */
  private final Host host =
      (Host)
          Proxy.newProxyInstance(
              Host.class.getClassLoader(),
              new Class<?>[] {Host.class},
              (proxy, method, arguments) ->
                  method.getName().equals("timesLost")
                      ? 0
                      : Optional.ofNullable(pauses.poll()).orElse(Duration.ZERO));

  private Optional<Integer> measureWithPausesIn(int attempts) throws IOException {
    return HostWatch.repeatAfterPauses(
        List.of(host),
        (watch, number) -> {
          if (number <= attempts) {
            pauses.add(LONG);
          }
          return number;
        },
        told::add);
  }

  @Test
  void anAttemptWithoutAPauseIsTheResult() throws IOException {
    assertThat(measureWithPausesIn(0)).contains(1);
    assertThat(told).isEmpty();
  }

  @Test
  void aSpoiltAttemptIsRepeated() throws IOException {
    assertThat(measureWithPausesIn(1)).contains(2);
    assertThat(told).containsExactly(LONG);
  }

  @Test
  void afterThreeSpoiltAttemptsThereIsNoResultAndNoFourthIsAnnounced() throws IOException {
    assertThat(measureWithPausesIn(3)).isEmpty();
    assertThat(told).containsExactly(LONG, LONG);
  }

  @Test
  void anAttemptThatWasCutOffIsNotRepeated() throws IOException {
    Optional<Integer> last =
        HostWatch.repeatAfterPauses(
            List.of(host),
            (watch, number) -> {
              pauses.add(LONG);
              watch.cutOff();
              return number;
            },
            told::add);

    assertThat(last).contains(1);
    assertThat(told).isEmpty();
  }
}
