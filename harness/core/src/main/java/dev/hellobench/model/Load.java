package dev.hellobench.model;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/**
 * What a load tool is asked to do.
 *
 * @param server scheme, host and port
 * @param cores how many cores the tool may keep busy
 * @param rate requests a second, sent whether or not the server keeps up: an open loop. Without it
 *     the loop is closed: each connection sends its next request once the last one is answered
 */
public record Load(
    URI server,
    Scenario scenario,
    int connections,
    Duration duration,
    Duration timeout,
    int cores,
    Optional<Integer> rate) {

  private static final Duration SLACK = Duration.ofSeconds(20);

  /** A closed loop. */
  public Load(
      URI server,
      Scenario scenario,
      int connections,
      Duration duration,
      Duration timeout,
      int cores) {
    this(server, scenario, connections, duration, timeout, cores, Optional.empty());
  }

  public String url() {
    return server + scenario.path();
  }

  /** A tool that has not finished after this long has hung. */
  public Duration deadline() {
    return duration.plus(timeout).plus(SLACK);
  }

  public Load lasting(Duration other) {
    return new Load(server, scenario, connections, other, timeout, cores, rate);
  }

  public Load atRate(int other) {
    return new Load(server, scenario, connections, duration, timeout, cores, Optional.of(other));
  }

  public Load atFullSpeed() {
    return new Load(server, scenario, connections, duration, timeout, cores);
  }
}
