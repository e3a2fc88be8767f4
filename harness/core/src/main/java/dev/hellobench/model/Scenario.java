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
 * @param warmUpPath the same request without its wait, which would make a warm-up take for ever
 */
public record Scenario(
    String name,
    String description,
    String path,
    boolean keepAlive,
    int pipeline,
    Optional<String> expectBody,
    Duration expectWait,
    Optional<Integer> rate,
    Optional<String> warmUpPath) {

  public Scenario {
    if (pipeline > 1 && !keepAlive) {
      throw new UsageException(
          "pipelining needs keep-alive. Remove 'pipeline' or 'keep_alive: false'.");
    }
  }

  /** One that is its own warm-up. */
  public Scenario(
      String name,
      String description,
      String path,
      boolean keepAlive,
      int pipeline,
      Optional<String> expectBody,
      Duration expectWait,
      Optional<Integer> rate) {
    this(
        name,
        description,
        path,
        keepAlive,
        pipeline,
        expectBody,
        expectWait,
        rate,
        Optional.empty());
  }

  public Scenario waiting(Duration wait) {
    return asking(path, wait);
  }

  public Scenario forWarmUp() {
    return warmUpPath.map(other -> asking(other, Duration.ZERO)).orElse(this);
  }

  private Scenario asking(String target, Duration wait) {
    return new Scenario(
        name, description, target, keepAlive, pipeline, expectBody, wait, rate, warmUpPath);
  }
}
