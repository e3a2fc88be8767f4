package dev.hellobench.results;

import dev.hellobench.stats.Histograms;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A row's latency at each percentile that its tool can tell. */
public final class LatencyCurve {
  private static final List<Double> FROM_HISTOGRAMS = List.of(50.0, 75.0, 90.0, 99.0, 99.9, 99.99);
  private static final Map<Double, Figure> FROM_ANY_TOOL =
      Map.of(50.0, Figure.P50_MS, 90.0, Figure.P90_MS, 99.0, Figure.P99_MS);

  private LatencyCurve() {}

  /** Milliseconds by percentile. The 100th is the maximum. */
  public static Map<Double, Double> of(Row row) {
    Optional<List<String>> histograms = row.histograms();
    Map<Double, Double> curve = new TreeMap<>();
    if (histograms.isPresent()) {
      curve.putAll(Histograms.percentilesMillis(histograms.get(), FROM_HISTOGRAMS));
    } else {
      FROM_ANY_TOOL.forEach(
          (percent, figure) -> figure.of(row).ifPresent(millis -> curve.put(percent, millis)));
    }
    Figure.MAX_MS.of(row).ifPresent(millis -> curve.put(100.0, millis));
    return curve;
  }
}
