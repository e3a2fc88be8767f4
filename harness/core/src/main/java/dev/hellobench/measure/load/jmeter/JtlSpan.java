package dev.hellobench.measure.load.jmeter;

import java.util.Optional;

/** The time from a JTL's first start to its last end, and the longest silence within it. */
final class JtlSpan {
  private static final long LONG_SILENCE_MILLIS = 30_000;
  private static final double NOTICEABLE_SHARE = 0.1;

  /** A spreadsheet keeps six digits of a time stamp, so that every one ends in zeros. */
  private static final long ROUNDED_TO = 100_000;

  /** Stamps in seconds have ten digits; those in milliseconds have had more since 1970. */
  private static final long TEN_DIGITS = 1_000_000_000;

  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;
  private long silenceMillis;
  private int lineAfterSilence;
  private boolean hasFineStamps;

  void add(long start, long elapsed, int line) {
    if (lastEnd > 0 && start - lastEnd > silenceMillis) {
      silenceMillis = start - lastEnd;
      lineAfterSilence = line;
    }
    // Rows are written as requests end, so the first row need not be the first to start.
    firstStart = Math.min(firstStart, start);
    lastEnd = Math.max(lastEnd, start + elapsed);
    if (!hasFineStamps) {
      hasFineStamps = start < TEN_DIGITS || (start >= 10 * TEN_DIGITS && start % ROUNDED_TO != 0);
    }
  }

  boolean isLongBefore(JtlSample next) {
    return hasFineStamps && next.startMillis() - lastEnd >= LONG_SILENCE_MILLIS;
  }

  Optional<Double> seconds() {
    return hasFineStamps ? Optional.of(Math.max(1, lastEnd - firstStart) / 1e3) : Optional.empty();
  }

  /**
   * JMeter adds each run to the file of the last, and the time between them would lower the rate.
   */
  Optional<JtlTally.Gap> silence() {
    return seconds()
        .filter(
            seconds ->
                silenceMillis >= Math.max(LONG_SILENCE_MILLIS, NOTICEABLE_SHARE * 1000 * seconds))
        .map(any -> new JtlTally.Gap(silenceMillis / 1000, lineAfterSilence));
  }
}
