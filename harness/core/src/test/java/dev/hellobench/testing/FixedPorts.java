package dev.hellobench.testing;

import dev.hellobench.host.Host;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Ports that a test writes into a server or a suite. No two tests get the same one. */
public final class FixedPorts {
  // Above the ports that a harness chooses, and below those that the system hands out.
  private static final AtomicInteger NEXT = new AtomicInteger(30_000);

  private FixedPorts() {}

  public static int next() {
    return IntStream.generate(NEXT::getAndIncrement)
        .filter(Host.local().network()::isFree)
        .findFirst()
        .orElseThrow();
  }
}
