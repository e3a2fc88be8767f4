package dev.hellobench.results;

import dev.hellobench.stats.Histograms;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A row's latency at each percentile that its tool can tell. */
public final class LatencyCurve {
  private static final Map<Double, Figure> FROM_ANY_TOOL =
      Map.of(50.0, Figure.P50_MS, 90.0, Figure.P90_MS, 99.0, Figure.P99_MS);

  private LatencyCurve() {}

  /** Milliseconds by percentile. The 100th is the maximum. */
  public static Map<Double, Double> of(Row row) {
    Optional<Histograms> histograms = row.histograms();
    Map<Double, Double> curve = new TreeMap<>();
    if (histograms.isPresent()) {
      Histograms all = histograms.get();
      for (double percent : Histograms.USUAL_PERCENTILES) {
        // With fewer requests, the point would only repeat the maximum.
        if (all.requests() * (100 - percent) >= 100) {
          curve.put(percent, all.percentileMillis(percent).orElseThrow());
        }
      }
    } else {
      FROM_ANY_TOOL.forEach(
          (percent, figure) -> figure.of(row).ifPresent(millis -> curve.put(percent, millis)));
    }
    Figure.MAX_MS.of(row).ifPresent(millis -> curve.put(100.0, millis));
    return curve;
  }
}
