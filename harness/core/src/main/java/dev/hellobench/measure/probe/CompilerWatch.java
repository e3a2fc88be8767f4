package dev.hellobench.measure.probe;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.measure.probe.gc.Jstat;
import dev.hellobench.measure.probe.gc.JstatRow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Follows the time that a server's JIT compiler has spent. It runs during the warm-up only. */
public final class CompilerWatch implements AutoCloseable {
  private static final String FILE = "jstat-compiler";
  private static final Duration INTERVAL = Duration.ofMillis(200);

  private final Optional<Jstat> jstat;
  private final Optional<ChildProcess> sampler;

  /**
   * Does not wait for jstat to start, so the first slice of the warm-up runs meanwhile.
   *
   * @param jstat empty for a server that is not a JVM
   */
  public CompilerWatch(Optional<Jstat> jstat, Duration limit) throws IOException {
    this.jstat = jstat;
    this.sampler =
        jstat.isEmpty()
            ? Optional.empty()
            : jstat
                .get()
                .startSampling(
                    "Watch the JIT compiler during the warm-up",
                    "-compiler",
                    INTERVAL,
                    limit,
                    FILE);
  }

  /** Whether {@link #timeCompiling} need not wait for jstat to start. */
  public boolean hasBegun() throws IOException {
    return jstat.isEmpty() || !jstat.get().rows(FILE).isEmpty();
  }

  /** The total since the server started, or empty if jstat cannot see it. */
  public Optional<Duration> timeCompiling() throws IOException {
    if (jstat.isEmpty()) {
      return Optional.of(Duration.ZERO);
    }
    if (sampler.isEmpty() || !jstat.get().awaitFirstRow(sampler.get(), FILE)) {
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
