package dev.hellobench.model;

import java.net.URI;
import java.time.Duration;

/**
 * What a load tool is asked to do: a closed loop, in which each connection sends its next request
 * once the last one is answered.
 *
 * @param server scheme, host and port
 * @param cores how many cores the tool may keep busy
 */
public record Load(
    URI server,
    Scenario scenario,
    int connections,
    Duration duration,
    Duration timeout,
    int cores) {

  public String url() {
    return server + scenario.path();
  }

  public Load lasting(Duration other) {
    return new Load(server, scenario, connections, other, timeout, cores);
  }
}
