package dev.hellobench.common.launch;

import java.time.Duration;
import picocli.CommandLine.Option;

/** How long an idle client may keep its connection. */
public final class IdleOptions {
  @Option(
      names = "--idle-timeout-ms",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Close a connection that has been idle for this long.")
  private int millis = 10_000;

  public Duration timeout() {
    return Duration.ofMillis(millis);
  }
}
