package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.measure.probe.Probe;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Samples the server's collector with jstat: before the load, during it, and after it. */
public final class GcProbe implements Probe<GcActivity> {
  private static final String FILE = "jstat";

  private final Jstat jstat;
  private final EdenGauge eden;
  private final PauseClock pauseClock;
  private final Optional<Duration> sampledFor;
  private Optional<ChildProcess> sampler = Optional.empty();

  private boolean started;

  /** It samples each second for at most {@code sampledFor}. Without that, only the two ends. */
  public GcProbe(Jstat jstat, Optional<Jcmd> jcmd, Optional<Duration> sampledFor) {
    this.jstat = jstat;
    this.eden = new EdenGauge(jcmd);
    this.pauseClock = new PauseClock(jstat);
    this.sampledFor = sampledFor;
  }

  @Override
  public void start() throws IOException {
    eden.begin();
    if (sampledFor.isPresent()) {
      sampler =
          jstat.sample(
              "Sample the collector each second",
              "-gc",
              Duration.ofSeconds(1),
              sampledFor.get(),
              FILE);
      started = sampler.isPresent();
    } else {
      started = jstat.sampleOnce("Sample the collector before the load", "-gc", FILE);
    }
    eden.complete();
    if (seesZgc()) {
      pauseClock.start();
    }
  }

  boolean seesZgc() throws IOException {
    return started && jstat.rows(FILE).stream().map(GcLayout::of).anyMatch(GcLayout.ZGC::equals);
  }

  boolean isSampling() {
    return sampler.isPresent();
  }

  @Override
  public Optional<GcActivity> finish() throws IOException {
    close();
    if (!started) {
      return Optional.empty();
    }
    eden.begin();
    boolean sampled =
        jstat.sampleOnce("Sample the collector once more, after the load", "-gc", FILE);
    eden.complete();
    if (!sampled) {
      return Optional.empty();
    }
    GcSamples samples =
        new GcSamples(
            jstat.rows(FILE),
            eden.growthBytes(),
            pauseClock.finish(),
            Optional.of(jstat.jdkFeature()));
    return Optional.of(samples.activity());
  }

  /** What the sampling jstat has used so far. Zero where reading that would disturb the load. */
  public Duration samplerCpu() {
    return sampler
        .flatMap(ChildProcess::programHandle)
        .flatMap(jstat -> jstat.info().totalCpuDuration())
        .orElse(Duration.ZERO);
  }

  @Override
  public void close() {
    sampler.ifPresent(ChildProcess::close);
  }
}
