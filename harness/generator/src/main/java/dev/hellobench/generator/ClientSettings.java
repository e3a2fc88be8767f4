package dev.hellobench.generator;

import java.time.Duration;
import java.util.Optional;

/**
 * The settings that all connections share, in every load.
 *
 * @param pipeline how many requests a connection sends at once, as one batch
 * @param timeout the time limit for one batch, counted from when it gets a connection
 * @param drain how long to wait after the load for pending responses, or for their next bytes
 */
record ClientSettings(
    int connections,
    int threads,
    boolean keepAlive,
    int pipeline,
    Optional<byte[]> expectedBody,
    Duration timeout,
    Duration drain,
    boolean trustAnyCertificate,
    RequestSpec requestSpec) {

  /** The same settings with at most that many connections and threads. */
  ClientSettings limitedTo(int maxConnections) {
    return new ClientSettings(
        Math.min(connections, maxConnections),
        Math.min(threads, maxConnections),
        keepAlive,
        pipeline,
        expectedBody,
        timeout,
        drain,
        trustAnyCertificate,
        requestSpec);
  }

  /** How many connections that thread gets. The first threads take the remainder. */
  int connectionsOf(int thread) {
    return connections / threads + (thread < connections % threads ? 1 : 0);
  }
}
