package dev.hellobench.common.launch;

import java.time.Duration;
import picocli.CommandLine.Option;

/** How long a silent client may hold its connection. */
public final class IdleOptions {
  @Option(
      names = "--idle-timeout-ms",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Close a connection after this long without a byte.")
  private int millis = 10_000;

  public Duration timeout() {
    return Duration.ofMillis(millis);
  }
}
