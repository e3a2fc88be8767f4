package dev.hellobench.measure.load;

import dev.hellobench.measure.http.Scenario;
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
 * @param requests a tool that can count ends after so many, if that comes before the duration's end
 * @param threads exactly so many for a tool that has a choice, however few its cores are
 * @param trustAnyCertificate false if the server's certificate has to be verified
 */
public record Load(
    URI server,
    Scenario scenario,
    int connections,
    Duration duration,
    Duration timeout,
    int cores,
    Optional<Integer> rate,
    Optional<Integer> requests,
    Optional<Integer> threads,
    boolean trustAnyCertificate) {
  private static final Duration SLACK = Duration.ofSeconds(20);
  private static final int STEADY_FROM = 10;

  @Deprecated
  public Load(
      URI server,
      Scenario scenario,
      int connections,
      Duration duration,
      Duration timeout,
      int cores) {
    this(
        server,
        scenario,
        connections,
        duration,
        timeout,
        cores,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  public String url() {
    return server + scenario.path();
  }

  /** A tool that has not finished after this long has hung. */
  public Duration deadline() {
    return duration.plus(timeout).plus(SLACK);
  }

  /** So few requests on each connection that the load never becomes steady. */
  public boolean isBurst() {
    return requests.filter(count -> isBurst(count, connections)).isPresent();
  }

  public static boolean isBurst(long requests, int connections) {
    return requests < (long) STEADY_FROM * connections;
  }

  /** For just that long, however many requests that makes. */
  public Load lasting(Duration other) {
    return new Load(
        server,
        scenario,
        connections,
        other,
        timeout,
        cores,
        rate,
        Optional.empty(),
        threads,
        trustAnyCertificate);
  }

  public Load asking(Scenario other) {
    return new Load(
        server,
        other,
        connections,
        duration,
        timeout,
        cores,
        rate,
        requests,
        threads,
        trustAnyCertificate);
  }

  public Load onConnections(int other) {
    return new Load(
        server,
        scenario,
        other,
        duration,
        timeout,
        cores,
        rate,
        requests,
        threads,
        trustAnyCertificate);
  }

  public Load atRate(int other) {
    return paced(Optional.of(other));
  }

  public Load atFullSpeed() {
    return paced(Optional.empty());
  }

  private Load paced(Optional<Integer> other) {
    return new Load(
        server,
        scenario,
        connections,
        duration,
        timeout,
        cores,
        other,
        requests,
        threads,
        trustAnyCertificate);
  }
}
