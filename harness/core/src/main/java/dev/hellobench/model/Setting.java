package dev.hellobench.model;

import java.time.Duration;
import java.util.Optional;

/**
 * What a measurement's CPU times are to be held against.
 *
 * @param window how long the load was to last
 * @param serverCores all of the machine's, if the two sides are not {@code pinned} apart
 * @param toolThreads the cores that the tool can keep busy
 * @param loneRequest the shortest time that a request took on the unloaded server
 */
public record Setting(
    Duration window,
    int serverCores,
    int toolThreads,
    boolean pinned,
    Optional<Duration> loneRequest) {

  public double shareOfWindow(Duration time) {
    return Durations.inSeconds(time) / Durations.inSeconds(window);
  }
}
