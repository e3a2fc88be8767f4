package dev.hellobench.generator;

import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Warms up the generator against a {@link WarmUpServer}, until the JIT compiler has little left to
 * do. A cold generator would make the first latencies too high. Warming up against the real server
 * would send it requests that the user did not ask for.
 */
final class SelfWarmUp {
  private static final int CONNECTIONS = 8;
  private static final Duration BURST = Duration.ofMillis(150);
  private static final int PACED_RATE = 10_000;

  // The compiler is also idle at first, until the code has run often enough to be optimised.
  private static final long MIN_BATCHES = 30_000;
  private static final long MAX_COMPILING_MILLIS = 30;

  private SelfWarmUp() {}

  static void run(ClientSettings client, Duration limit) throws IOException {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    if (limit.isZero() || compiler == null) {
      return;
    }
    ClientSettings small =
        client.limitedTo(CONNECTIONS).sending(client.requests().get(0).withoutBody());
    long deadline = System.nanoTime() + limit.toNanos();
    try (WarmUpServer server = new WarmUpServer(small)) {
      long batches = 0;
      boolean warm;
      do {
        long before = compiler.getTotalCompilationTime();
        for (Optional<Integer> rate : List.of(Optional.<Integer>empty(), Optional.of(PACED_RATE))) {
          LoadResult burst = LoadRun.run(small, LoadSpec.of(server.url(), BURST, rate));
          batches += burst.totals().completed / client.pipeline();
        }
        warm =
            batches >= MIN_BATCHES
                && compiler.getTotalCompilationTime() - before <= MAX_COMPILING_MILLIS;
      } while (!warm && System.nanoTime() - deadline < 0);
    }
  }
}
