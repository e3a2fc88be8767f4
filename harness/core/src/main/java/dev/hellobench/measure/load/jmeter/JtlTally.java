package dev.hellobench.measure.load.jmeter;

import dev.hellobench.importer.read.ImportedSetup;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.diagnosis.ImportNote;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Sums up the samples of a JTL, without keeping them.
 *
 * <p>As in JMeter's own reports, failed requests count towards the rate and the latencies. Times
 * are whole milliseconds, so a latency of 0 is a quick answer and not a missing figure.
 */
public final class JtlTally {
  // Enough to keep every millisecond apart for over four minutes.
  private static final int SIGNIFICANT_DIGITS = 5;

  private final Histogram millis = new Histogram(SIGNIFICANT_DIGITS);
  private final JtlErrors errors = new JtlErrors();
  private final JtlSpan span = new JtlSpan();
  private @Nullable String label;
  private boolean hasSeveralLabels;
  private int firstUntimedLine;
  private long mostThreads;
  private long lastThreads;

  /** For a sample from a machine whose clock is ahead by so much. */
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

  /** The threads had been ending, and then nothing ran for a long time. In a pause, they stay. */
  public boolean endedBefore(JtlSample next) {
    return lastThreads > 0 && 2 * lastThreads <= mostThreads && span.isLongBefore(next);
  }

  /** Present if the samples give no time. The output begins in that line. */
  Optional<Integer> untimedLine(int firstLine) {
    return seconds().isPresent()
        ? Optional.empty()
        : Optional.of(Math.max(firstLine, firstUntimedLine));
  }

  private Optional<Double> seconds() {
    return span.seconds().filter(any -> firstUntimedLine == 0);
  }

  public Recording recording(int firstLine, int lastLine, List<Warning> notes) {
    Optional<Warning> noRate = untimedLine(firstLine).map(ImportNote.NO_RATE::at).or(span::silence);
    List<Warning> warnings = new ArrayList<>(notes);
    noRate.ifPresent(warnings::add);
    if (hasSeveralLabels) {
      warnings.add(ImportNote.MIXED_SAMPLERS.warning());
    }
    ImportedSetup setup =
        ImportedSetup.of(
            Optional.ofNullable(label).filter(only -> !hasSeveralLabels && !only.isEmpty()),
            Optional.of(mostThreads)
                .filter(count -> count > 0 && count <= Integer.MAX_VALUE)
                .map(Long::intValue),
            seconds());
    return Recording.ofLoad(
        "jmeter", firstLine, lastLine, setup, result(), noRate.isEmpty(), warnings);
  }

  public void requireSamples() throws UnreadableOutputException {
    if (count() == 0) {
      throw new UnreadableOutputException("it has no samples");
    }
  }

  LoadResult result() {
    long samples = count();
    long failed = errors.counts().values().stream().mapToLong(Long::longValue).sum();
    Latency latency =
        new Latency(
            Optional.of(millis.getMean()),
            percentile(50),
            percentile(90),
            percentile(99),
            percentile(100));
    return new LoadResult(
        samples,
        samples - failed,
        failed,
        failed,
        samples,
        errors.counts(),
        seconds().map(seconds -> samples / seconds).orElse(0.0),
        latency);
  }

  private Optional<Double> percentile(int percent) {
    return Optional.of((double) millis.getValueAtPercentile(percent));
  }
}
