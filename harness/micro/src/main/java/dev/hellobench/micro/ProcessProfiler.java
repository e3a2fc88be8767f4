package dev.hellobench.micro;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds the CPU time and the heap allocation of each operation to JMH's wall time.
 *
 * <p>As for the servers, the CPU time is that of the whole process, user and kernel. It includes
 * other threads, the garbage collector and the compiler. The system reports it in steps of 10 to 16
 * ms, so an iteration should last a second or more.
 */
public final class ProcessProfiler implements InternalProfiler {
  private ProcessCounters before = ProcessCounters.now();

  @Override
  public String getDescription() {
    return "CPU time and allocation of all threads, for each operation";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    before = ProcessCounters.now();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    ProcessCounters used = ProcessCounters.now().since(before);
    // The counters also include the operations that JMH runs just before and after the timed ones.
    double operations = (double) result.getMetadata().getAllOps();
    List<ScalarResult> results = new ArrayList<>();
    used.cpuNanos()
        .ifPresent(nanos -> results.add(mean("process.cpu", nanos / 1e3 / operations, "us/op")));
    used.allocatedBytes()
        .ifPresent(bytes -> results.add(mean("process.alloc", bytes / operations, "B/op")));
    return results;
  }

  private static ScalarResult mean(String label, double value, String unit) {
    return new ScalarResult(label, value, unit, AggregationPolicy.AVG);
  }
}
