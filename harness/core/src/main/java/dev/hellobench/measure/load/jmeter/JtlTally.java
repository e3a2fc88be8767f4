package dev.hellobench.measure.load.jmeter;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

  private static final long LONG_SILENCE_MILLIS = 30_000;
  private static final double NOTICEABLE_SHARE = 0.1;

  /** A spreadsheet keeps six digits of a time stamp, so that every one ends in zeros. */
  private static final long ROUNDED_TO = 100_000;

  /** Stamps in seconds have ten digits; those in milliseconds have had more since 1970. */
  private static final long TEN_DIGITS = 1_000_000_000;

  private static final Pattern NO_CONNECTION =
      Pattern.compile(
          "ConnectException|ConnectTimeout|BindException|NoRouteToHost|UnknownHost|SSLHandshake"
              + "|(?i:connect timed out)|Too many open files");

  private final Histogram millis = new Histogram(SIGNIFICANT_DIGITS);
  private final Errors errors = new Errors();
  private @Nullable String label;
  private boolean hasSeveralLabels;
  private int firstUntimedLine;
  private long mostThreads;
  private long lastThreads;
  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;
  private long silenceMillis;
  private int lineAfterSilence;
  private boolean hasFineStamps;

  /** Nothing ran for so many seconds before that line. */
  public record Gap(long seconds, int line) {}

  /** Adds a sample from a machine whose clock is {@code millisAhead} ahead of ours. */
  public void add(JtlSample sample, long millisAhead) {
    if (sample.startMillis() >= 0) {
      addToSpan(sample.startMillis() - millisAhead, sample.elapsedMillis(), sample.line());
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

  private void addToSpan(long start, long elapsed, int line) {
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

  public long count() {
    return millis.getTotalCount();
  }

  /** Whether the run ended before that sample: its threads stopped, and a long gap followed. */
  public boolean endedBefore(JtlSample next) {
    return lastThreads > 0
        && 2 * lastThreads <= mostThreads
        && hasFineStamps
        && next.startMillis() - lastEnd >= LONG_SILENCE_MILLIS;
  }

  /** The line to report if the samples give no duration. The output begins in {@code firstLine}. */
  public Optional<Integer> untimedLine(int firstLine) {
    return seconds().isPresent()
        ? Optional.empty()
        : Optional.of(Math.max(firstLine, firstUntimedLine));
  }

  /** From the first start to the last end. Empty if any sample has no start time. */
  public Optional<Double> seconds() {
    return hasFineStamps && firstUntimedLine == 0 ? Optional.of(spanSeconds()) : Optional.empty();
  }

  private double spanSeconds() {
    return Math.max(1, lastEnd - firstStart) / 1e3;
  }

  /** JMeter adds each run to the file of the last, and the time between would lower the rate. */
  public Optional<Gap> longGap() {
    double least = Math.max(LONG_SILENCE_MILLIS, NOTICEABLE_SHARE * 1000 * spanSeconds());
    return hasFineStamps && silenceMillis >= least
        ? Optional.of(new Gap(silenceMillis / 1000, lineAfterSilence))
        : Optional.empty();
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
    return LoadResult.of(count(), errors.counts, rate, latency);
  }

  private Optional<Double> percentile(int percent) {
    return Optional.of((double) millis.getValueAtPercentile(percent));
  }

  /** The words which say that no connection was made. */
  static Optional<String> connectFailure(String text) {
    return NO_CONNECTION.matcher(text).results().map(MatchResult::group).findFirst();
  }

  /** Counts the failures by their kind. */
  private static final class Errors {
    private static final int MOST_REMEMBERED = 100;

    private final Map<String, Long> counts = new HashMap<>();

    // The same few messages repeat, and searching each of them would take most of the time.
    private final Map<List<String>, String> kinds = new HashMap<>();

    void add(String code, String message) {
      if (kinds.size() > MOST_REMEMBERED) {
        kinds.clear();
      }
      counts.merge(
          kinds.computeIfAbsent(List.of(code, message), any -> kind(code, message)), 1L, Long::sum);
    }

    /** Where there was no answer, the code names the exception. */
    private static String kind(String code, String message) {
      if (!code.startsWith("Non HTTP")) {
        // With the right status, only an assertion can have failed.
        return code.equals("200") ? "body" : "status";
      }
      if (connectFailure(code + " " + message).isPresent()) {
        return "connect";
      }
      return code.contains("Timeout") ? "timeout" : "reset";
    }
  }
}
