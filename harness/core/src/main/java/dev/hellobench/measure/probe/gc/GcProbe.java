package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.HostFiles;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CpuClock;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Samples the server's collector with jstat: before the load, during it, and after it. */
public final class GcProbe implements AutoCloseable {
  public static final String LOG = "gc.log";
  private static final String FILE = "jstat";

  private final Jstat jstat;
  private final Jcmd jcmd;
  private final HostFiles files;
  private final Optional<Duration> sampledFor;
  private Optional<ChildProcess> sampler = Optional.empty();
  private Optional<Double> pausedAtStart = Optional.empty();
  private Optional<String> log = Optional.empty();
  private boolean started;
  private boolean zgc;

  /** It samples each second for at most {@code sampledFor}. Without that, only the two ends. */
  public GcProbe(Jstat jstat, Optional<Duration> sampledFor) {
    this.jstat = jstat;
    this.jcmd = jstat.jcmd();
    this.files = jstat.jdk().host().files();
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
   * After {@link #start}: has the JVM log its collections, if jstat cannot follow the heap. The log
   * is turned on with jcmd and not with a flag, so it also works for a JVM that a user's command
   * starts.
   */
  public void startLog() throws IOException {
    if (sampler.isPresent() && !jcmd.jstatMissesEden() && !zgc) {
      return;
    }
    log = Optional.of(files.outputFor(jstat.trialFolder().folder().resolve(LOG)));
    jcmd.run(
        "Log the collections",
        "VM.log",
        output(),
        "output_options=filecount=0",
        "what=gc",
        "decorators=uptime");
    readHeapOfZgc();
  }

  /** In quotes, as jcmd would cut the path at a space. */
  private String output() {
    return "output=\"file=" + log.orElseThrow() + "\"";
  }

  /** What happened since the start. Empty if jstat could not see it. */
  public Optional<GcActivity> finish() throws IOException {
    sampler.ifPresent(ChildProcess::close);
    Optional<GcActivity> activity = started ? lastSample() : Optional.empty();
    if (log.isPresent()) {
      readHeapOfZgc();
      // The server may get another load, whose collections are not this trial's.
      jcmd.run("Stop the log", "VM.log", output(), "what=all=off");
      files.collect(log.get(), jstat.trialFolder().folder().resolve(LOG));
    }
    return activity;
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
    log.ifPresent(files::discard);
  }
}
