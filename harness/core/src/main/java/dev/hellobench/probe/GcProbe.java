package dev.hellobench.probe;

import dev.hellobench.model.GcActivity;
import dev.hellobench.process.Child;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Samples the server's collector with jstat: before the load, each second, and after it. */
public final class GcProbe implements Probe<GcActivity> {
  private static final String FILE = "jstat";

  private final Jstat jstat;
  private final EdenGauge eden;
  private final Duration longestWindow;
  private Optional<Child> sampler = Optional.empty();

  public GcProbe(Jstat jstat, EdenGauge eden, Duration longestWindow) {
    this.jstat = jstat;
    this.eden = eden;
    this.longestWindow = longestWindow;
  }

  @Override
  public void start() throws IOException {
    eden.begin();
    sampler =
        jstat.sample(
            "Sample the collector each second", "-gc", Duration.ofSeconds(1), longestWindow, FILE);
    eden.complete();
  }

  @Override
  public Optional<GcActivity> finish() throws IOException {
    close();
    if (sampler.isEmpty()) {
      return Optional.empty();
    }
    eden.begin();
    boolean sampled =
        jstat.sampleOnce("Sample the collector once more, after the load", "-gc", FILE);
    eden.complete();
    return sampled
        ? Optional.of(new GcSamples(jstat.rows(FILE), eden.growthBytes()).activity())
        : Optional.empty();
  }

  @Override
  public void close() {
    sampler.ifPresent(Child::close);
  }
}
