package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Platform;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * A JVM's heap after a full collection.
 *
 * @param compilerBytes the JIT compiler's memory outside the heap, which comes and goes by 30 MB
 * @param isFull what lives no longer fits into the old generation, so collections will follow each
 *     other
 */
public record LiveHeap(long usedBytes, long committedBytes, long compilerBytes, boolean isFull) {
  private static final String OUTPUT = "jstat-heap";
  private static final String GENERATION = "sun\\.gc\\.generation\\.";
  private static final double FULL = 0.95;
  private static final Pattern COMPILER_KB =
      Pattern.compile(
          "(?m)^- +(?:Arena Chunk|Compiler|Code) \\(reserved=[0-9]+KB, committed=([0-9]+)KB");

  /** Runs the collection. Empty if jstat cannot read the JVM. */
  public static Optional<LiveHeap> of(Jstat jstat) throws IOException {
    jstat.jcmd().run("Collect all garbage", "GC.run");
    if (jstat.jdk().host().platform() == Platform.LINUX) {
      // Otherwise the memory that the compiler has freed would stay resident.
      jstat.jcmd().run("Give free memory back to the system", "System.trim_native_heap");
    }
    List<String> options =
        List.of("-J-Djstat.showUnsupported=true", "-snap", "-name", "sun.gc.generation.+");
    if (!jstat.runOnce("Read the heap's use", options, OUTPUT)) {
      return Optional.empty();
    }
    String counters = jstat.trialFolder().output(OUTPUT);
    jstat.trialFolder().archive(OUTPUT, "jstat-heaps");
    long oldUsed = sum("1\\.space\\.0\\.used", counters);
    LiveHeap heap =
        new LiveHeap(
            sum("[01]\\.space\\.[0-2]\\.used", counters),
            sum("[01]\\.capacity", counters),
            compilerBytes(jstat.jcmd()),
            oldUsed >= FULL * sum("1\\.maxCapacity", counters));
    return Optional.of(heap).filter(any -> heap.committedBytes() > 0);
  }

  private static long compilerBytes(Jcmd jcmd) throws IOException {
    String summary =
        jcmd.ask("Read the compiler's memory", "native-memory", "VM.native_memory", "summary");
    return 1024
        * COMPILER_KB
            .matcher(summary)
            .results()
            .mapToLong(part -> Long.parseLong(part.group(1)))
            .sum();
  }

  private static long sum(String counter, String counters) {
    return Math.round(DoubleStream.of(Jstat.values(GENERATION + counter, counters)).sum());
  }
}
