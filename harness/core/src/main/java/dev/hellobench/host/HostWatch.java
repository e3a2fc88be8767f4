package dev.hellobench.host;

import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells whether a machine slept, was stopped or was lost during one attempt at a measurement. */
public final class HostWatch {
  /** After this many disturbed attempts in a row, the measurement fails. */
  public static final int MOST_ATTEMPTS = 3;

  private static final Duration SPOILS_A_LOAD = Duration.ofMillis(500);
  // Before the load, a pause only uses up the time limits of the start and the warm-up.
  private static final Duration SPOILS_A_START = Duration.ofSeconds(2);

  private final List<Host> hosts;
  private final int lostBefore;
  private Duration tolerated = SPOILS_A_START;
  private Duration longest = Duration.ZERO;
  private boolean cutOff;

  /** One attempt at a measurement. The first has the number 1. */
  public interface Attempt<T, E extends Exception> {
    T run(HostWatch watch, int number) throws IOException, E;
  }

  private HostWatch(List<Host> hosts) {
    this.hosts = hosts;
    hosts.forEach(Host::takeLongestPause);
    this.lostBefore = timesLost();
  }

  public static HostWatch ofThisMachine() {
    return new HostWatch(List.of(Host.local()));
  }

  /**
   * Measures, and measures again if a pause of one of the hosts has spoilt the attempt.
   *
   * @param repeating is told the length of the pause before each further attempt
   * @return empty if every attempt was spoilt; {@link #reason} says so
   */
  public static <T, E extends Exception> Optional<T> repeatAfterPauses(
      List<Host> hosts, Attempt<T, E> attempt, Consumer<Duration> repeating) throws IOException, E {
    for (int number = 1; number <= MOST_ATTEMPTS; number++) {
      HostWatch watch = new HostWatch(hosts);
      T result = attempt.run(watch, number);
      Optional<Duration> pause = watch.cutOff ? Optional.empty() : watch.pause();
      if (pause.isEmpty()) {
        return Optional.of(result);
      }
      if (number < MOST_ATTEMPTS) {
        repeating.accept(pause.get());
      }
    }
    return Optional.empty();
  }

  /** The command was interrupted, so this attempt is the last, whatever has happened in it. */
  public void cutOff() {
    cutOff = true;
  }

  public void loadBegins() {
    look();
    tolerated = SPOILS_A_LOAD;
  }

  /** The longest pause so far, if one has spoilt the attempt. */
  public Optional<Duration> pause() {
    look();
    return Optional.of(longest).filter(time -> !time.isZero());
  }

  /** As far as the last {@link #pause} has shown. */
  public boolean lostAHost() {
    return timesLost() > lostBefore;
  }

  /** Why a measurement fails whose every attempt was spoilt. */
  public static Message reason() {
    return Message.of(
        "the machine slept or was stopped during each of {0} attempts. Keep it awake, and measure"
            + " again.",
        MOST_ATTEMPTS);
  }

  private void look() {
    for (Host host : hosts) {
      Duration pause = host.takeLongestPause();
      if (pause.compareTo(tolerated) >= 0 && pause.compareTo(longest) > 0) {
        longest = pause;
      }
    }
  }

  private int timesLost() {
    return hosts.stream().mapToInt(Host::timesLost).sum();
  }
}
