package dev.hellobench.stats;

import dev.hellobench.text.UsageException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/** The latencies of one or more loads together, from the histograms that the generator stores. */
public final class Histograms {
  /** Decoding is slow, so the first call works out all of these. */
  public static final List<Double> USUAL_PERCENTILES = List.of(50.0, 75.0, 90.0, 99.0, 99.9, 99.99);

  private static final int SIGNIFICANT_DIGITS = 3;

  private final List<String> encoded;
  // A decoded histogram is too large to keep for every row of a run.
  private final Map<Double, Double> millisByPercentile = new HashMap<>();
  private long requests;

  public Histograms(List<String> encoded) {
    this.encoded = List.copyOf(encoded);
  }

  /** The latency within which that share of the requests ended. Empty if there are no requests. */
  public Optional<Double> percentileMillis(double percent) {
    decodeFor(percent);
    return Optional.ofNullable(millisByPercentile.get(percent)).filter(any -> requests > 0);
  }

  /** How many requests took no longer than that. */
  public long countWithin(Duration limit) {
    return encoded.stream()
        .mapToLong(each -> decode(each).getCountBetweenValues(0, limit.toNanos() / 1000))
        .sum();
  }

  public long requests() {
    decodeFor(USUAL_PERCENTILES.get(0));
    return requests;
  }

  private void decodeFor(double percent) {
    if (millisByPercentile.containsKey(percent)) {
      return;
    }
    Histogram merged = empty();
    encoded.forEach(each -> merged.add(decode(each)));
    requests = merged.getTotalCount();
    Stream.concat(USUAL_PERCENTILES.stream(), Stream.of(percent))
        .forEach(each -> millisByPercentile.put(each, merged.getValueAtPercentile(each) / 1e3));
  }

  /** For times in microseconds. */
  public static Histogram empty() {
    return new Histogram(SIGNIFICANT_DIGITS);
  }

  public static String encode(Histogram histogram) {
    ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(buffer);
    return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length));
  }

  private static Histogram decode(String encoded) {
    try {
      return Histogram.decodeFromCompressedByteBuffer(
          ByteBuffer.wrap(Base64.getDecoder().decode(encoded)), 0);
    } catch (DataFormatException | RuntimeException e) {
      throw new UsageException(
          "the histogram in a trial's result.json is damaged. Restore the run from a copy, or run"
              + " again.");
    }
  }
}
