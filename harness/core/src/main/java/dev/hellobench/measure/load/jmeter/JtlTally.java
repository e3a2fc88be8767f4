package dev.hellobench.measure.load.jmeter;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Sums up the samples of a JTL, without keeping them.
 *
 * <p>As in JMeter's own reports, failed requests count towards the rate and the latencies. Times
 * are whole milliseconds, so a latency of 0 is a fast response, not a missing figure.
 */
public final class JtlTally {
  // Keeps latencies of up to four minutes exact to the millisecond.
  private static final int SIGNIFICANT_DIGITS = 5;

  private final Histogram millis = new Histogram(SIGNIFICANT_DIGITS);
  private final JtlErrors errors = new JtlErrors();
  private final JtlSpan span = new JtlSpan();
  private @Nullable String label;
  private boolean hasSeveralLabels;
  private int firstUntimedLine;
  private long mostThreads;
  private long lastThreads;

  /** Nothing ran for so many seconds before that line. */
  public record Gap(long seconds, int line) {}

  /** Adds a sample from a machine whose clock is {@code millisAhead} ahead of ours. */
  public void add(JtlSample sample, long millisAhead) {
    if (sample.startMillis() >= 0) {
      span.add(sample.startMillis() - millisAhead, sample.elapsedMillis(), sample.line());
    } else if (firstUntimedLine == 0) {
      firstUntimedLine = sample.line();
    }
    millis.recordValue(sample.elapsedMillis());
    if (!sample.success()) {
      errors.add(sample.code(), sample.message());
    }
    if (label == null) {
      label = sample.label();
    }
    hasSeveralLabels = hasSeveralLabels || !label.equals(sample.label());
    lastThreads = sample.threads();
    mostThreads = Math.max(mostThreads, lastThreads);
  }

  public long count() {
    return millis.getTotalCount();
  }

  /** Whether the run ended before that sample: its threads stopped, and a long gap followed. */
  public boolean endedBefore(JtlSample next) {
    return lastThreads > 0 && 2 * lastThreads <= mostThreads && span.isLongBefore(next);
  }

  /** The line to report if the samples give no duration. The output begins in {@code firstLine}. */
  public Optional<Integer> untimedLine(int firstLine) {
    return seconds().isPresent()
        ? Optional.empty()
        : Optional.of(Math.max(firstLine, firstUntimedLine));
  }

  /** Empty if any sample has no start time. */
  public Optional<Double> seconds() {
    return span.seconds().filter(any -> firstUntimedLine == 0);
  }

  /** A time without samples that is so long that it would make the rate wrong. */
  public Optional<Gap> longGap() {
    return span.silence();
  }

  public boolean hasSeveralLabels() {
    return hasSeveralLabels;
  }

  /** The sampler's name, if all samples have the same one. */
  public Optional<String> onlyLabel() {
    return Optional.ofNullable(label).filter(only -> !hasSeveralLabels && !only.isEmpty());
  }

  /** The highest number of active threads, if the file has that column. */
  public Optional<Integer> threads() {
    return Optional.of(mostThreads)
        .filter(count -> count > 0 && count <= Integer.MAX_VALUE)
        .map(Long::intValue);
  }

  public void requireSamples() throws UnreadableOutputException {
    if (count() == 0) {
      throw new UnreadableOutputException("it has no samples");
    }
  }

  public LoadResult result() {
    double rate = seconds().map(seconds -> count() / seconds).orElse(0.0);
    Latency latency =
        new Latency(
            Optional.of(millis.getMean()),
            percentile(50),
            percentile(90),
            percentile(99),
            percentile(100));
    return LoadResult.of(count(), errors.counts(), rate, latency);
  }

  private Optional<Double> percentile(int percent) {
    return Optional.of((double) millis.getValueAtPercentile(percent));
  }
}
