package dev.hellobench.generator;

/**
 * Calculates how late the generator itself sent a request.
 *
 * <p>Waiting for a free connection is normally the server's fault, and does not count. It does
 * count for a request that became due while the generator was delayed, because that delay caused
 * the queue.
 */
final class SendLag {
  private long delayedFromNanos;
  private long delayedToNanos;

  /** The lag of a batch that is sent now. Call this in the order in which the batches were due. */
  long of(long due, long connectionFreeSince, long now) {
    long ready = Math.max(due, connectionFreeSince);
    if (due >= delayedToNanos) {
      delayedFromNanos = ready;
      delayedToNanos = now;
    }
    return Math.max(now - ready, due >= delayedFromNanos ? delayedToNanos - due : 0);
  }
}
