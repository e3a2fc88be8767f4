package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.HostFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Has a running JVM log its collections, where jstat cannot follow the heap. The log is turned on
 * with jcmd and not with a flag, so it also works for a JVM that a user's command starts.
 */
public final class GcLog implements AutoCloseable {
  public static final String FILE = "gc.log";

  private final Jcmd jcmd;
  private Optional<HostFiles.Output> output = Optional.empty();
  private boolean readsEnds;

  public GcLog(Jcmd jcmd) {
    this.jcmd = jcmd;
  }

  /** Once that probe has started. */
  public void startBeside(GcProbe probe) throws IOException {
    boolean hidesEden = jcmd.jstatMissesEden();
    boolean zgc = probe.seesZgc();
    if (probe.isSampling() && !hidesEden && !zgc) {
      return;
    }
    Path file = jcmd.trialFolder().folder().resolve(FILE);
    output = Optional.of(jcmd.jdk().host().files().outputFor(file));
    jcmd.run(
        "Log the collections",
        "VM.log",
        // In quotes, as jcmd would cut the path at a space.
        "output=\"file=" + output.get().name() + "\"",
        "output_options=filecount=0",
        "what=gc",
        "decorators=uptime");
    readsEnds = zgc && !hidesEden; // On newer JDKs, the probe's EdenGauge takes the same readings.
    readHeap();
  }

  public void finish() throws IOException {
    readHeap();
    if (output.isPresent()) {
      output.get().collect();
    }
  }

  private void readHeap() throws IOException {
    if (readsEnds) {
      jcmd.run("See how full the heap is, before and after the load", "GC.heap_info");
    }
  }

  @Override
  public void close() {
    output.ifPresent(HostFiles.Output::close);
  }
}
