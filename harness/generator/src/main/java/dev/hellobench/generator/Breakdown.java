package dev.hellobench.generator;

import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * The requests of a load in groups: by their kind in a mix, and by when they were due in phases.
 */
final class Breakdown {
  private static final long SHORTEST_WINDOW_NANOS = 100_000_000;
  private static final int MOST_WINDOWS = 600;

  final List<Group> kinds = new ArrayList<>();
  final List<Group> windows = new ArrayList<>();
  final long windowNanos;

  /** Each request that is not a success counts as failed, with the time that it waited. */
  static final class Group {
    final Histogram latencyMicros;
    long failed;

    private Group(int significantDigits) {
      latencyMicros = new Histogram(significantDigits);
    }

    private void record(boolean ok, long micros, long count) {
      latencyMicros.recordValueWithCount(micros, count);
      failed += ok ? 0 : count;
    }

    private void add(Group other) {
      latencyMicros.add(other.latencyMicros);
      failed += other.failed;
    }
  }

  Breakdown(ClientSettings client, LoadSpec load) {
    long nanos = load.duration().toNanos();
    windowNanos =
        SHORTEST_WINDOW_NANOS * (1 + (nanos - 1) / (SHORTEST_WINDOW_NANOS * MOST_WINDOWS));
    if (client.requests().size() > 1) {
      client.requests().forEach(any -> kinds.add(new Group(3)));
    }
    for (long start = 0; load.phased() && start < nanos; start += windowNanos) {
      windows.add(new Group(2)); // Fewer digits, as there are many.
    }
  }

  void record(int kind, long dueNanos, boolean ok, long now, long count) {
    if (!kinds.isEmpty()) {
      kinds.get(kind).record(ok, WorkerStats.micros(now - dueNanos), count);
    }
    if (!windows.isEmpty()) {
      windows
          .get((int) (dueNanos / windowNanos))
          .record(ok, WorkerStats.micros(now - dueNanos), count);
    }
  }

  void add(Breakdown other) {
    for (int index = 0; index < kinds.size(); index++) {
      kinds.get(index).add(other.kinds.get(index));
    }
    for (int index = 0; index < windows.size(); index++) {
      windows.get(index).add(other.windows.get(index));
    }
  }
}
