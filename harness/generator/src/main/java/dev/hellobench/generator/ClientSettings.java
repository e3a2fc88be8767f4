package dev.hellobench.generator;

import java.time.Duration;
import java.util.List;

/**
 * The settings that all connections share, in every load.
 *
 * @param maxInFlight a load with phases opens more connections as it needs them, up to so many
 * @param pipeline how many requests a connection sends at once, as one batch
 * @param timeout the time limit for one batch, counted from when it gets a connection
 * @param drain how long to wait after the load for pending responses, or for their next bytes
 * @param allowsExtraBytes whether a response is a success even if extra bytes follow its end
 * @param requests more than one for a mix
 */
record ClientSettings(
    int connections,
    int maxInFlight,
    int threads,
    boolean keepAlive,
    int pipeline,
    Duration timeout,
    Duration drain,
    boolean trustAnyCertificate,
    boolean allowsExtraBytes,
    List<RequestSpec> requests) {

  /** The same settings with at most that many connections and threads. */
  ClientSettings limitedTo(int maxConnections) {
    return with(Math.min(connections, maxConnections), requests);
  }

  ClientSettings sending(RequestSpec request) {
    return with(connections, List.of(request));
  }

  private ClientSettings with(int count, List<RequestSpec> sent) {
    return new ClientSettings(
        count,
        maxInFlight,
        Math.min(threads, count),
        keepAlive,
        pipeline,
        timeout,
        drain,
        trustAnyCertificate,
        allowsExtraBytes,
        sent);
  }

  int connectionsOf(int thread) {
    return shareOf(connections, thread);
  }

  /** How much of the total that thread gets. The first threads take the remainder. */
  int shareOf(int total, int thread) {
    return total / threads + (thread < total % threads ? 1 : 0);
  }
}
