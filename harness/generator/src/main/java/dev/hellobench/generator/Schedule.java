package dev.hellobench.generator;

/**
 * When one thread's batches of requests are due. All times are nanoseconds since the start of the
 * load. The batches that wait for a connection are only a counter, so a backlog takes no memory.
 */
final class Schedule {
  private static final double ROUNDING_NANOS = 1;

  private final boolean paced;
  private final double firstNanos;
  private final double intervalNanos;
  private final long endNanos;
  private final long batches;
  private long taken;

  private Schedule(boolean paced, double firstNanos, double intervalNanos, long endNanos) {
    this.paced = paced;
    this.firstNanos = firstNanos;
    this.intervalNanos = intervalNanos;
    this.endNanos = endNanos;
    batches =
        paced ? (long) Math.ceil((endNanos - ROUNDING_NANOS - firstNanos) / intervalNanos) : 0;
  }

  /** The thread's share of the rate is its share of the connections. The threads take turns. */
  static Schedule of(Client client, Order order, int thread) {
    double gapNanos = order.rate().map(rate -> 1e9 * client.pipeline() / rate).orElse(0.0);
    return new Schedule(
        order.rate().isPresent(),
        thread * gapNanos,
        gapNanos * client.connections() / client.connectionsOf(thread),
        order.duration().toNanos());
  }

  /** An open loop: batches are due at fixed times, whether or not the server has kept up. */
  boolean isPaced() {
    return paced;
  }

  /** When the next batch is due, or never. In a closed loop it is due at once. */
  long nextDue(long now) {
    if (paced) {
      return taken < batches ? dueTime(taken) : Long.MAX_VALUE;
    }
    return now < endNanos ? now : Long.MAX_VALUE;
  }

  void take() {
    taken++;
  }

  /** The batches that were never taken, although they were due before the end. */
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
