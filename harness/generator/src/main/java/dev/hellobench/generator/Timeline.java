package dev.hellobench.generator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;

/**
 * Throughput and latency for each second. A second's histogram is kept only until every thread has
 * added to it. So a long load needs only a few numbers per second in memory.
 */
final class Timeline {

  /** The percentiles mean nothing if {@code samples} is 0. */
  record Second(
      long ok, long failed, long samples, long p50Micros, long p99Micros, long maxMicros) {}

  private static final class OpenSecond {
    final Histogram latencyMicros = Totals.newHistogram();
    long ok;
    long failed;
    int threads;
  }

  private final int threads;
  private final Consumer<Second> watcher;
  private final Map<Integer, OpenSecond> open = new HashMap<>();
  private final List<Second> seconds = new ArrayList<>();

  /** The {@code watcher} is told of each second as it ends. */
  Timeline(int threads, Consumer<Second> watcher) {
    this.watcher = watcher;
    this.threads = threads;
  }

  /** Each thread adds each second once, in order. */
  synchronized void add(int index, long ok, long failed, Histogram latencyMicros) {
    OpenSecond second = open.computeIfAbsent(index, any -> new OpenSecond());
    second.ok += ok;
    second.failed += failed;
    second.latencyMicros.add(latencyMicros);
    if (++second.threads == threads) {
      open.remove(index);
      Histogram all = second.latencyMicros;
      seconds.add(
          new Second(
              second.ok,
              second.failed,
              all.getTotalCount(),
              all.getValueAtPercentile(50),
              all.getValueAtPercentile(99),
              all.getMaxValue()));
      watcher.accept(seconds.get(seconds.size() - 1));
    }
  }

  synchronized List<Second> seconds() {
    return List.copyOf(seconds);
  }
}
