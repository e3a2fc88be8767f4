package dev.hellobench.generator;

/**
 * How much of a request's delay is the generator's own doing. Waiting for a free connection is the
 * server's, unless the request came due while the generator was held up: then it caused the queue.
 */
final class Lateness {
  private long heldUpFromNanos;
  private long heldUpToNanos;

  /** For a batch that leaves now. The batches come in the order in which they were due. */
  long of(long due, long connectionFreeSince, long now) {
    long ready = Math.max(due, connectionFreeSince);
    if (due >= heldUpToNanos) {
      heldUpFromNanos = ready;
      heldUpToNanos = now;
    }
    return Math.max(now - ready, due >= heldUpFromNanos ? heldUpToNanos - due : 0);
  }
}
