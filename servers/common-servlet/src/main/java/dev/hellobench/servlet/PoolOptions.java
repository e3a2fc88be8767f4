package dev.hellobench.servlet;

import dev.hellobench.common.launch.Bounded;
import java.util.Map;
import picocli.CommandLine.Option;

/** The size of Tomcat's thread pool. */
public final class PoolOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Maximum number of Tomcat's request threads.")
  private int threads = 200;

  public Map<String, Object> properties() {
    return Map.of(
        "server.tomcat.threads.max",
        threads,
        "server.tomcat.threads.min-spare",
        Math.min(threads, 10));
  }
}
