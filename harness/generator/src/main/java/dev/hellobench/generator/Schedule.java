package dev.hellobench.generator;

/**
 * When one thread's batches of requests are due. All times are nanoseconds since the start of the
 * load. Batches that wait for a connection are only counted, so a backlog uses no memory.
 */
final class Schedule {
  private static final double ROUNDING_NANOS = 1;

  private final boolean paced;
  private final double firstNanos;
  private final double intervalNanos;

  private final long batches;
  private long taken;
  private long turnEndNanos;

  private Schedule(boolean paced, double firstNanos, double intervalNanos, long endNanos) {
    this.paced = paced;
    this.firstNanos = firstNanos;
    this.intervalNanos = intervalNanos;
    this.turnEndNanos = endNanos;
    batches =
        paced ? (long) Math.ceil((endNanos - ROUNDING_NANOS - firstNanos) / intervalNanos) : 0;
  }

  /** The thread's share of the rate is its share of the connections. The threads take turns. */
  static Schedule of(ClientSettings client, LoadSpec load, int thread) {
    double gapNanos = load.rate().map(rate -> 1e9 * client.pipeline() / rate).orElse(0.0);
    return new Schedule(
        load.rate().isPresent(),
        thread * gapNanos,
        gapNanos * client.connections() / client.connectionsOf(thread),
        load.duration().toNanos());
  }

  /** An open loop: batches are due at fixed times, whether or not the server has kept up. */
  boolean isPaced() {
    return paced;
  }

  /**
   * When the next batch is due, or {@link Long#MAX_VALUE} if none is left. In a closed loop it is
   * due now.
   */
  long nextDue(long now) {
    if (paced) {
      return taken < batches ? dueTime(taken) : Long.MAX_VALUE;
    }
    return now < turnEndNanos ? now : Long.MAX_VALUE;
  }

  /** A closed loop sends nothing after that time. */
  void endTurnAt(long nanos) {
    turnEndNanos = nanos;
  }

  void take() {
    taken++;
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
    return (long) (firstNanos + batch * intervalNanos);
  }
}
