package dev.hellobench.generator;

import java.util.List;

/**
 * When one thread's batches of requests are due. All times are nanoseconds since the start of the
 * load. Batches that wait for a connection are only counted, so a backlog uses no memory.
 */
final class Schedule {
  private static final double ROUNDING_REQUESTS = 1e-6;

  private final List<LoadSpec.Phase> phases;
  // Counted in the requests of all threads: this thread's first, and the step to its next.
  private final double first;
  private final double step;
  private final long batches;
  private long taken;
  private long nextDueNanos;
  private long turnEndNanos;

  /** The thread's share of the rate is its share of the connections. The threads take turns. */
  Schedule(ClientSettings client, LoadSpec load, int thread) {
    phases = load.rates();
    first = (double) thread * client.pipeline();
    step = (double) client.pipeline() * client.connections() / client.connectionsOf(thread);
    double requests = phases.stream().mapToDouble(LoadSpec.Phase::requests).sum();
    batches = Math.max(0, (long) Math.ceil((requests - ROUNDING_REQUESTS - first) / step));
    nextDueNanos = dueTime(0);
    turnEndNanos = load.duration().toNanos();
  }

  /** An open loop: batches are due at fixed times, whether or not the server has kept up. */
  boolean isPaced() {
    return !phases.isEmpty();
  }

  /**
   * When the next batch is due, or {@link Long#MAX_VALUE} if none is left. In a closed loop it is
   * due now.
   */
  long nextDue(long now) {
    if (isPaced()) {
      return nextDueNanos;
    }
    return now < turnEndNanos ? now : Long.MAX_VALUE;
  }

  /** A closed loop sends nothing after that time. */
  void endTurnAt(long nanos) {
    turnEndNanos = nanos;
  }

  void take() {
    if (isPaced()) {
      nextDueNanos = dueTime(++taken);
    }
  }

  /** How many batches have not been sent yet. */
  long backlog() {
    return Math.max(0, batches - taken);
  }

  /** When that batch of the backlog was due; 0 is the oldest. */
  long dueInBacklog(long index) {
    return dueTime(taken + index);
  }

  private long dueTime(long batch) {
    double left = first + batch * step;
    long startNanos = 0;
    for (int index = 0; batch < batches && index < phases.size(); index++) {
      LoadSpec.Phase phase = phases.get(index);
      if (left < phase.requests()) {
        return startNanos + (long) (left * 1e9 / phase.rate());
      }
      left -= phase.requests();
      startNanos += phase.duration().toNanos();
    }
    return Long.MAX_VALUE;
  }
}
