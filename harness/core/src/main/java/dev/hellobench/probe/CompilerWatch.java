package dev.hellobench.probe;

import dev.hellobench.process.Child;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Follows the time that a server's JIT compiler has spent. It runs during the warm-up only. */
public final class CompilerWatch implements AutoCloseable {
  private static final String FILE = "jstat-compiler";
  private static final Duration INTERVAL = Duration.ofMillis(200);

  private final Jstat jstat;
  private final Optional<Child> sampler;

  public CompilerWatch(Jstat jstat, Duration limit) throws IOException {
    this.jstat = jstat;
    this.sampler =
        jstat.sample(
            "Watch the JIT compiler during the warm-up", "-compiler", INTERVAL, limit, FILE);
  }

  /** The total since the server started, or empty if jstat cannot see it. */
  public Optional<Duration> timeCompiling() throws IOException {
    if (sampler.filter(Child::isAlive).isEmpty()) {
      return Optional.empty();
    }
    List<JstatRow> rows = jstat.rows(FILE);
    return rows.get(rows.size() - 1)
        .get("Time")
        .map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
  }

  @Override
  public void close() {
    sampler.ifPresent(Child::close);
  }
}
