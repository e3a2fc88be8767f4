package dev.hellobench.generator;

import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Warms the generator up against a server of its own, until its JIT compiler is quiet. A cold
 * generator would add its own slowness to the first latencies, and warming up on the real server
 * would send requests that nobody asked for.
 */
final class Rehearsal {
  private static final int CONNECTIONS = 8;
  private static final Duration BURST = Duration.ofMillis(150);
  private static final int PACED_RATE = 10_000;

  // The compiler is also quiet before code has run often enough to be optimised.
  private static final long FEWEST_BATCHES = 30_000;
  private static final long QUIET_COMPILING_MILLIS = 30;

  private Rehearsal() {}

  static void run(Client client, Duration limit) throws IOException {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    if (limit.isZero() || compiler == null) {
      return;
    }
    Client small = client.limitedTo(CONNECTIONS);
    long deadline = System.nanoTime() + limit.toNanos();
    try (SparringServer server = new SparringServer(client)) {
      long batches = 0;
      boolean warm;
      do {
        long before = compiler.getTotalCompilationTime();
        for (Optional<Integer> rate : List.of(Optional.<Integer>empty(), Optional.of(PACED_RATE))) {
          Outcome burst = LoadRun.run(small, new Order(server.url(), BURST, rate));
          batches += burst.totals().completed / client.pipeline();
        }
        warm =
            batches >= FEWEST_BATCHES
                && compiler.getTotalCompilationTime() - before <= QUIET_COMPILING_MILLIS;
      } while (!warm && System.nanoTime() - deadline < 0);
    }
  }
}
