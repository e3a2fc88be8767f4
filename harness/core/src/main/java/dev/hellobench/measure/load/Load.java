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
 * @param rate requests per second, sent whether or not the server keeps up: an open loop. Without
 *     it the loop is closed: each connection sends its next request once the last one is answered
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
    return with(scenario.withoutPhases(), connections, other, rate, Optional.empty());
  }

  public Load asking(Scenario other) {
    return with(other, connections, duration, rate, requests);
  }

  public Load onConnections(int other) {
    return with(scenario, other, duration, rate, requests);
  }

  public Load atRate(int other) {
    return with(scenario.withoutPhases(), connections, duration, Optional.of(other), requests);
  }

  public Load atFullSpeed() {
    return with(scenario.withoutPhases(), connections, duration, Optional.empty(), requests);
  }

  private Load with(
      Scenario asked, int clients, Duration time, Optional<Integer> pace, Optional<Integer> count) {
    return new Load(
        server, asked, clients, time, timeout, cores, pace, count, threads, trustAnyCertificate);
  }
}
