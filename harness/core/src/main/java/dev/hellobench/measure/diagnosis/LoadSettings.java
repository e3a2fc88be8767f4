package dev.hellobench.measure.diagnosis;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.Optional;

/**
 * The conditions that a measurement's figures are compared with.
 *
 * @param window the planned duration, or the actual one if the tool decided it
 * @param serverCores all of the machine's, if the two sides are not {@code pinned} apart
 * @param toolThreads the cores that the tool can keep busy
 * @param loneRequest the time that a request took on the unloaded server
 * @param prediction where requests wait
 * @param transport the way of doing I/O that the server chose, if it has several
 * @param heldThreads how many threads the server has, if it is known that this load holds each one
 *     for a whole wait or a whole connection
 * @param upstreamConnections the size of the pool, if it is known that each request needs one
 */
public record LoadSettings(
    Duration window,
    int serverCores,
    int toolThreads,
    boolean pinned,
    Optional<Duration> loneRequest,
    Optional<Prediction> prediction,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> transport,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Integer> heldThreads,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Integer> upstreamConnections) {

  public double shareOfWindow(Duration time) {
    return Durations.inSeconds(time) / Durations.inSeconds(window);
  }

  /**
   * Little's law for requests that do nothing but wait: rate = requests at once / time of each.
   *
   * @param atOnce the connections, or the threads that the requests block if those are fewer
   * @param each measured on the idle server, since a sleep lasts longer than it is asked to
   */
  public record Prediction(int atOnce, Duration each) {

    public double requestsPerSecond() {
      return atOnce / Durations.inSeconds(each);
    }
  }
}
