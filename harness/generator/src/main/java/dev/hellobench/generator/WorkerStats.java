package dev.hellobench.generator;

import org.HdrHistogram.Histogram;

/**
 * The counts and latencies of one worker. Only its thread writes here, so no lock is needed. Times
 * are nanoseconds since the start of the load.
 */
final class WorkerStats {
  private static final long SECOND_NANOS = 1_000_000_000;

  // If a poll takes longer, the thread was off the core. That time is not CPU time.
  private static final long MAX_POLL_NANOS = 50_000;

  private final Timeline timeline;
  private final long endNanos;
  private final Totals totals = new Totals();

  // Successes are added to thisSecond once per second, so each response is recorded only once.
  private final Histogram okThisSecond = Totals.newHistogram();
  private final Histogram thisSecond = Totals.newHistogram();

  private int second;
  private long secondEndNanos;
  private long okBeforeThisSecond;
  private long failedBeforeThisSecond;

  WorkerStats(Timeline timeline, long endNanos) {
    this.timeline = timeline;
    this.endNanos = endNanos;
    this.secondEndNanos = Math.min(SECOND_NANOS, endNanos);
  }

  Totals totals() {
    return totals;
  }

  void connected() {
    totals.connectionsOpened++;
  }

  void sent(int count, long lagNanos, long now) {
    totals.sent += count;
    totals.sentInTime += now < endNanos ? count : 0;
    totals.lagMicros.recordValue(micros(lagNanos));
  }

  /** Time spent in a poll that found nothing to do. */
  void polled(long nanos, long now) {
    totals.pollingNanos += now < endNanos ? Math.min(nanos, MAX_POLL_NANOS) : 0;
  }

  void succeeded(long latencyNanos, long now) {
    advanceTo(now);
    totals.ok++;
    totals.okInTime += now < endNanos ? 1 : 0;
    totals.okRps = Math.max(totals.okRps, rate(totals.ok, now));
    okThisSecond.recordValue(micros(latencyNanos));
    completed(now);
  }

  void wrongStatus(int status, long latencyNanos, long now) {
    totals.statuses.merge(status, 1L, Long::sum);
    wrongResponse(ErrorKind.STATUS, "status " + status, latencyNanos, now);
  }

  void inFlight(int count) {
    totals.mostInFlight = Math.max(totals.mostInFlight, count);
  }

  void wrongResponse(ErrorKind kind, String reason, long latencyNanos, long now) {
    failed(kind, reason, 1, latencyNanos, now);
    completed(now);
  }

  /** Records requests that failed without a response. Their latency is the time they waited. */
  void lost(ErrorKind kind, String reason, int count, long waitedNanos, long now) {
    failed(kind, reason, count, waitedNanos, now);
    totals.lost += count;
  }

  void unanswered(long waitedNanos, long count) {
    totals.latencyMicros.recordValueWithCount(micros(waitedNanos), count);
    totals.unanswered = totals.unanswered.plus(new Waiting(count, waitedNanos));
  }

  void neverServed(long waitedNanos) {
    totals.neverServed = totals.neverServed.plus(new Waiting(1, waitedNanos));
  }

  /** Adds the seconds that have ended to the timeline. */
  void advanceTo(long now) {
    while (now >= secondEndNanos) {
      long failed = totals.failed();
      thisSecond.add(okThisSecond);
      timeline.add(
          second++, totals.ok - okBeforeThisSecond, failed - failedBeforeThisSecond, thisSecond);
      okBeforeThisSecond = totals.ok;
      failedBeforeThisSecond = failed;
      flush();
      secondEndNanos =
          secondEndNanos < endNanos
              ? Math.min(secondEndNanos + SECOND_NANOS, endNanos)
              : Long.MAX_VALUE;
    }
  }

  /** Responses that arrive after the last second count only in the totals. */
  void closeTimeline() {
    advanceTo(endNanos);
    thisSecond.add(okThisSecond);
    flush();
  }

  private void failed(ErrorKind kind, String reason, int count, long latencyNanos, long now) {
    advanceTo(now);
    totals.errors.merge(kind, (long) count, Long::sum);
    totals.firstErrors.putIfAbsent(kind, reason);
    thisSecond.recordValueWithCount(micros(latencyNanos), count);
  }

  private void completed(long now) {
    totals.completed++;
    totals.completedInTime += now < endNanos ? 1 : 0;
    totals.completedRps = Math.max(totals.completedRps, rate(totals.completed, now));
  }

  /**
   * The rate if the load had ended at this response. Slow responses come in waves, and an end that
   * falls just before a wave would lose all of it.
   */
  private double rate(long count, long now) {
    return (double) SECOND_NANOS * count / Math.max(now, endNanos);
  }

  private void flush() {
    totals.okLatencyMicros.add(okThisSecond);
    okThisSecond.reset();
    totals.latencyMicros.add(thisSecond);
    thisSecond.reset();
  }

  static long micros(long nanos) {
    return (Math.max(0, nanos) + 500) / 1000;
  }
}
