package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.HostFiles;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Has a running JVM log its collections, where jstat cannot follow the heap. The log is turned on
 * with jcmd and not with a flag, so it also works for a JVM that a user's command starts.
 */
public final class GcLog implements AutoCloseable {
  public static final String FILE = "gc.log";
  private static final Duration LIMIT = Duration.ofSeconds(10);

  private final Jdk jdk;
  private final long pid;
  private final TrialFolder trialFolder;
  private Optional<HostFiles.Output> output = Optional.empty();
  private boolean readsEnds;

  public GcLog(Jdk jdk, long pid, TrialFolder trialFolder) {
    this.jdk = jdk;
    this.pid = pid;
    this.trialFolder = trialFolder.on(jdk.host());
  }

  /** Once that probe has started. */
  public void startBeside(GcProbe probe) throws IOException {
    boolean hidesEden = jdk.version().feature() >= EdenGauge.FIRST_JDK_HIDING_EDEN;
    boolean zgc = probe.seesZgc();
    if (probe.isSampling() && !hidesEden && !zgc) {
      return;
    }
    output = Optional.of(jdk.host().files().outputFor(trialFolder.folder().resolve(FILE)));
    jcmd(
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
      jcmd("See how full the heap is, before and after the load", "GC.heap_info");
    }
  }

  private void jcmd(String purpose, String... words) throws IOException {
    Optional<String> program = jdk.program("jcmd");
    if (program.isPresent()) {
      List<String> command = new ArrayList<>(List.of(program.get(), Long.toString(pid)));
      command.addAll(List.of(words));
      try (ChildProcess jcmd = trialFolder.start(purpose, command, EdenGauge.FILE)) {
        jcmd.endsWithin(LIMIT);
      }
    }
  }

  @Override
  public void close() {
    output.ifPresent(HostFiles.Output::close);
  }
}
