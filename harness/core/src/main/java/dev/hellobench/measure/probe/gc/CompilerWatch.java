package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.process.ChildProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Follows the time that a server's JIT compiler has spent. It runs during the warm-up only. */
public final class CompilerWatch implements AutoCloseable {
  private static final String FILE = "jstat-compiler";
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final Optional<Jstat> jstat;
  private Optional<ChildProcess> sampler = Optional.empty();

  /**
   * Returns once it has the first reading.
   *
   * @param jstat empty for a server that is not a JVM
   */
  public CompilerWatch(Optional<Jstat> jstat, Duration limit) throws IOException {
    this.jstat = jstat;
    if (jstat.isPresent()) {
      sampler =
          jstat
              .get()
              .sample(
                  "Watch the JIT compiler during the warm-up", "-compiler", INTERVAL, limit, FILE);
    }
  }

  /** The total since the server started, or empty if jstat cannot see it. */
  public Optional<Duration> timeCompiling() throws IOException {
    if (jstat.isEmpty()) {
      return Optional.of(Duration.ZERO);
    }
    if (sampler.filter(ChildProcess::isAlive).isEmpty()) {
      return Optional.empty();
    }
    List<JstatRow> rows = jstat.get().rows(FILE);
    return rows.get(rows.size() - 1)
        .get("Time")
        .map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
  }

  @Override
  public void close() {
    sampler.ifPresent(ChildProcess::close);
  }
}
