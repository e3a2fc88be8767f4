package dev.hellobench.generator;

import org.HdrHistogram.Histogram;

/**
 * What one thread has seen. Only that thread writes here, so counting needs no lock. Times are
 * nanoseconds since the start of the load.
 */
final class Tally {
  private static final long SECOND_NANOS = 1_000_000_000;

  // The rest of a longer poll was spent off the core, and is not in the CPU time either.
  private static final long LONGEST_POLL_NANOS = 50_000;

  private final Timeline timeline;
  private final long endNanos;
  private final Totals totals = new Totals();

  // Successes join the others only once a second, so that each answer is recorded just once.
  private final Histogram okThisSecond = Totals.newHistogram();
  private final Histogram thisSecond = Totals.newHistogram();

  private int second;
  private long secondEndNanos;
  private long okBeforeThisSecond;
  private long failedBeforeThisSecond;

  Tally(Timeline timeline, long endNanos) {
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
    totals.pollingNanos += now < endNanos ? Math.min(nanos, LONGEST_POLL_NANOS) : 0;
  }

  void rightAnswer(long latencyNanos, long now) {
    advanceTo(now);
    totals.ok++;
    totals.okInTime += now < endNanos ? 1 : 0;
    okThisSecond.recordValue(micros(latencyNanos));
    completed(now);
  }

  void wrongAnswer(ErrorKind kind, String reason, long latencyNanos, long now) {
    failed(kind, reason, 1, latencyNanos, now);
    completed(now);
  }

  /** Requests that will never be answered. Their wait so far is entered as their latency. */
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

  /** Hands the seconds that have ended to the timeline. */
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

  /** Answers that came after the last second count in the totals alone. */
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
  }

  private void flush() {
    totals.okLatencyMicros.add(okThisSecond);
    okThisSecond.reset();
    totals.latencyMicros.add(thisSecond);
    thisSecond.reset();
  }

  private static long micros(long nanos) {
    return (Math.max(0, nanos) + 500) / 1000;
  }
}
