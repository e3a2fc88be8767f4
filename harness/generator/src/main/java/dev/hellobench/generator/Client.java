package dev.hellobench.generator;

import java.time.Duration;
import java.util.Optional;

/**
 * How the simulated clients behave, whatever they are aimed at.
 *
 * @param pipeline requests sent at a time on one connection
 * @param timeout for one batch of requests, from when it got a connection
 * @param drain how long the answers still owed at the end are waited for, or their next bytes
 */
record Client(
    int connections,
    int threads,
    boolean keepAlive,
    int pipeline,
    Optional<byte[]> expectedBody,
    Duration timeout,
    Duration drain,
    boolean trustAnyCertificate,
    Question question) {

  /** The same client with fewer connections. */
  Client limitedTo(int most) {
    return new Client(
        Math.min(connections, most),
        Math.min(threads, most),
        keepAlive,
        pipeline,
        expectedBody,
        timeout,
        drain,
        trustAnyCertificate,
        question);
  }

  /** The connections of one thread. None is lost where they do not divide evenly. */
  int connectionsOf(int thread) {
    return connections / threads + (thread < connections % threads ? 1 : 0);
  }
}
