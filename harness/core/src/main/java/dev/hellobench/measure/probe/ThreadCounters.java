package dev.hellobench.measure.probe;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Linux's counters for each thread of a server that is alive, by the thread's id. */
record ThreadCounters(Map<Long, Counts> byThread) {
  private static final Pattern LINE =
      Pattern.compile("(?m)/task/([0-9]+)/schedstat:([0-9]+) [0-9]+ ([0-9]+)$");
  private static final Pattern COMPILER = Pattern.compile("/task/([0-9]+)/comm:C[12] CompilerThre");
  private static final double LEAST_SHARE_SEEN = 0.9;

  /** A thread's CPU time, and how often it was put on a core. */
  record Counts(long cpuNanos, long switches) {}

  static ThreadCounters parse(String text) {
    Map<Long, Counts> byThread = new HashMap<>();
    LINE.matcher(text)
        .results()
        .forEach(
            line ->
                byThread.put(
                    Long.valueOf(line.group(1)),
                    new Counts(Long.parseLong(line.group(2)), Long.parseLong(line.group(3)))));
    return new ThreadCounters(byThread);
  }

  /**
   * The context switches since that reading. A thread's counters end with it, so this is empty if
   * the threads that are left used much less than the server's {@code cpu}.
   */
  Optional<Long> switchesSince(ThreadCounters earlier, Duration cpu) {
    long cpuNanos = 0;
    long switches = 0;
    for (Map.Entry<Long, Counts> thread : byThread.entrySet()) {
      Counts before = earlier.byThread.getOrDefault(thread.getKey(), new Counts(0, 0));
      cpuNanos += thread.getValue().cpuNanos() - before.cpuNanos();
      switches += thread.getValue().switches() - before.switches();
    }
    return switches > 0 && cpuNanos >= LEAST_SHARE_SEEN * cpu.toNanos()
        ? Optional.of(switches)
        : Optional.empty();
  }

  /** Reads the threads' comm files. */
  static Set<Long> compilersAmong(String names) {
    return COMPILER
        .matcher(names)
        .results()
        .map(line -> Long.valueOf(line.group(1)))
        .collect(toSet());
  }

  /** The CPU time of those threads since that reading. */
  Duration cpuSince(ThreadCounters earlier, Set<Long> threads) {
    return Duration.ofNanos(
        threads.stream()
            .filter(byThread::containsKey)
            .mapToLong(thread -> cpuNanos(thread) - earlier.cpuNanos(thread))
            .sum());
  }

  private long cpuNanos(long thread) {
    return byThread.getOrDefault(thread, new Counts(0, 0)).cpuNanos();
  }
}
