package dev.hellobench.model;

import java.time.Duration;
import java.util.Optional;

/**
 * The request that a trial repeats, and what makes an answer right.
 *
 * @param keepAlive the client offers to reuse its connection
 * @param pipeline how many requests are sent before an answer is awaited
 * @param expectWait an answer that comes sooner than this has skipped its work
 * @param rate requests a second that every server is offered, instead of all it can take
 */
public record Scenario(
    String name,
    String description,
    String path,
    boolean keepAlive,
    int pipeline,
    Optional<String> expectBody,
    Duration expectWait,
    Optional<Integer> rate) {
  public Scenario {
    if (pipeline > 1 && !keepAlive) {
      throw new UsageException(
          "pipelining needs keep-alive. Remove 'pipeline' or 'keep_alive: false'.");
    }
  }
}
