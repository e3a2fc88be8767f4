package dev.hellobench.stats;

import static java.util.stream.Collectors.toMap;

import dev.hellobench.text.UsageException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/** Latencies as the built-in generator stores them. */
public final class Histograms {
  private static final int SIGNIFICANT_DIGITS = 3;

  private static final List<Double> IN_EVERY_TABLE = List.of(50.0, 90.0, 99.0);

  // Each format asks for each of these again, and decoding them took half of a report's time.
  private static final Map<List<String>, Map<Double, Double>> DECODED = new ConcurrentHashMap<>();

  private Histograms() {}

  /** The percentile of all these histograms' requests together. Empty if they hold none. */
  public static Optional<Double> percentileMillis(List<String> encoded, double percent) {
    Map<Double, Double> millis =
        IN_EVERY_TABLE.contains(percent)
            ? DECODED.computeIfAbsent(
                List.copyOf(encoded), key -> millisAt(merged(key), IN_EVERY_TABLE))
            : millisAt(merged(encoded), List.of(percent));
    return Optional.ofNullable(millis.get(percent));
  }

  /**
   * Several percentiles at once, without those that so few requests cannot tell from the maximum.
   */
  public static Map<Double, Double> percentilesMillis(List<String> encoded, List<Double> percents) {
    Histogram merged = merged(encoded);
    return millisAt(
        merged,
        percents.stream()
            .filter(percent -> merged.getTotalCount() * (100 - percent) >= 100)
            .toList());
  }

  private static Map<Double, Double> millisAt(Histogram merged, List<Double> percents) {
    return merged.getTotalCount() == 0
        ? Map.of()
        : percents.stream()
            .collect(
                toMap(percent -> percent, percent -> merged.getValueAtPercentile(percent) / 1e3));
  }

  private static Histogram merged(List<String> encoded) {
    Histogram merged = new Histogram(SIGNIFICANT_DIGITS);
    encoded.forEach(each -> merged.add(decode(each)));
    return merged;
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
