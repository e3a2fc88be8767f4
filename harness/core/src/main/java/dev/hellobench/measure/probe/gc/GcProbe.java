package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CpuClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Samples the server's collector with jstat: before the load, during it, and after it. */
public final class GcProbe implements AutoCloseable {
  public static final String LOG = "gc.log";
  private static final String FILE = "jstat";

  private final Jstat jstat;
  private final Jcmd jcmd;

  private final Optional<Duration> sampledFor;
  private Optional<ChildProcess> sampler = Optional.empty();
  private Optional<Double> pausedAtStart = Optional.empty();
  private Optional<GcLogProbe> log = Optional.empty();
  private boolean started;
  private boolean zgc;

  /** It samples each second for at most {@code sampledFor}. Without that, only the two ends. */
  public GcProbe(Jstat jstat, Optional<Duration> sampledFor) {
    this.jstat = jstat;
    this.jcmd = jstat.jcmd();

    this.sampledFor = sampledFor;
  }

  /** Returns once the first sample is taken. */
  public void start() throws IOException {
    Optional<ChildProcess> eden = beginToReadEden();
    if (sampledFor.isPresent()) {
      Duration second = Duration.ofSeconds(1);
      sampler =
          jstat.sample("Sample the collector each second", "-gc", second, sampledFor.get(), FILE);
      started = sampler.isPresent();
    } else {
      started = jstat.sampleOnce("Sample the collector before the load", "-gc", FILE);
    }
    eden.ifPresent(Jcmd::await);
    zgc = started && jstat.rows(FILE).stream().map(GcLayout::of).anyMatch(GcLayout.ZGC::equals);
    if (zgc) {
      pausedAtStart = jstat.pauseSeconds("before");
    }
  }

  /**
   * After {@link #start}: keeps the JVM's GC log too.
   *
   * @param sinceStart the log of a JDK 8 that we have started
   */
  public void startLog(Path sinceStart) throws IOException {
    log = Optional.of(new GcLogProbe(jcmd, sinceStart));
    log.get().start(zgc);
    readHeapOfZgc();
  }

  /** What happened since the start. Empty if jstat could not see it. */
  public Optional<GcActivity> finish() throws IOException {
    sampler.ifPresent(ChildProcess::close);
    Optional<GcActivity> sampled = started ? lastSample() : Optional.empty();
    if (log.isEmpty()) {
      return sampled;
    }
    readHeapOfZgc();
    Optional<GcActivity> logged = log.get().finish();
    // The log is more exact: jstat rounds to milliseconds, and counts the short pauses of CMS as
    // full collections.
    return sampled.map(coarse -> logged.map(exact -> exact.or(coarse)).orElse(coarse));
  }

  private Optional<GcActivity> lastSample() throws IOException {
    Optional<ChildProcess> eden = beginToReadEden();
    boolean sampled =
        jstat.sampleOnce("Sample the collector once more, after the load", "-gc", FILE);
    eden.ifPresent(Jcmd::await);
    if (!sampled) {
      return Optional.empty();
    }
    Optional<Long> growth =
        jcmd.jstatMissesEden()
            ? Jcmd.edenGrowthBytes(jstat.trialFolder().output(Jcmd.FILE))
            : Optional.empty();
    Optional<Double> paused =
        pausedAtStart.isEmpty()
            ? Optional.empty()
            : jstat.pauseSeconds("after").map(seconds -> seconds - pausedAtStart.orElseThrow());
    Optional<Integer> feature = Optional.of(jstat.jdk().version().feature());
    return Optional.of(new GcSamples(jstat.rows(FILE), growth, paused, feature).activity());
  }

  /**
   * Asks jcmd, where jstat would miss up to a whole Eden at each end of the load. That takes as
   * long as a jstat does, and so runs beside one.
   */
  private Optional<ChildProcess> beginToReadEden() throws IOException {
    return jcmd.jstatMissesEden()
        ? jcmd.start("See how full Eden is, before and after the load", "GC.heap_info")
        : Optional.empty();
  }

  /** On newer JDKs, {@link #beginToReadEden} takes the same readings. */
  private void readHeapOfZgc() throws IOException {
    if (zgc && !jcmd.jstatMissesEden()) {
      jcmd.run("See how full the heap is, before and after the load", "GC.heap_info");
    }
  }

  /** What the sampling jstat has used so far. Zero where reading that would disturb the load. */
  public Duration samplerCpu() {
    return sampler
        .flatMap(ChildProcess::programHandle)
        .flatMap(process -> CpuClock.read(process.pid()))
        .orElse(Duration.ZERO);
  }

  @Override
  public void close() {
    sampler.ifPresent(ChildProcess::close);
    log.ifPresent(GcLogProbe::close);
  }
}
