package dev.hellobench.measure.probe.gc;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works out what the collector did from the rows of {@code jstat -gc}. The rows are enough; the
 * rest is what a live probe can add.
 *
 * @param edenGrowthBytes Eden's use at the end minus that at the start, where jstat does not keep
 *     it current
 * @param finePauseSeconds the time of ZGC's pauses, which the rows round to milliseconds
 * @param jdkFeature the server's Java version, such as 17
 */
public record GcSamples(
    List<JstatRow> rows,
    Optional<Long> edenGrowthBytes,
    Optional<Double> finePauseSeconds,
    Optional<Integer> jdkFeature) {

  public GcActivity activity() {
    // One row spans no time, which is not the same as no change. A count that fell is from two
    // JVMs.
    if (rows.size() < 2
        || Stream.of("YGC", "FGC", "CGC").anyMatch(count -> change(count).orElse(0.0) < 0)) {
      return GcActivity.UNKNOWN;
    }
    GcLayout layout = GcLayout.of(rows.get(0));
    return switch (layout) {
      case SERIAL_OR_PARALLEL -> generational(layout, List.of("YGC", "FGC"));
      case G1 -> generational(layout, List.of("YGC", "FGC", "CGC"));
      case ZGC -> zgc();
      case OTHER -> GcActivity.UNKNOWN;
    };
  }

  /** YGC and FGC as printed, for the options of jstat that do not show the collector. */
  public GcActivity asCounted() {
    return counted(Optional.empty(), Optional.empty(), Optional.empty());
  }

  private GcActivity generational(GcLayout layout, List<String> pauseCounters) {
    return counted(
        new EdenEstimate(rows, layout, jdkFeature).bytes(edenGrowthBytes),
        total(pauseCounters).map(Math::round),
        seconds(pauseCounters));
  }

  private GcActivity counted(
      Optional<Long> edenBytes, Optional<Long> pauses, Optional<Double> pauseSeconds) {
    return new GcActivity(
        growth("YGC").map(Math::round),
        growth("YGCT"),
        growth("FGC").map(Math::round),
        growth("FGCT"),
        edenBytes,
        pauses,
        pauseSeconds);
  }

  private GcActivity zgc() {
    List<String> counters =
        rows.get(0).get("YGC").isPresent() ? List.of("YGC", "CGC") : List.of("CGC");
    return GcActivity.onlyPauses(
        total(counters).map(Math::round), finePauseSeconds.or(() -> seconds(counters)));
  }

  /** Pauses that seem to have taken no time were too short for jstat's three decimals. */
  private Optional<Double> seconds(List<String> counters) {
    boolean paused = total(counters).orElse(0.0) > 0;
    return total(counters.stream().map(counter -> counter + "T").toList())
        .filter(seconds -> seconds > 0 || !paused);
  }

  /** Empty if any part is. */
  private Optional<Double> total(List<String> columns) {
    return columns.stream()
        .map(this::growth)
        .reduce(Optional.of(0.0), (sum, part) -> sum.flatMap(a -> part.map(b -> a + b)));
  }

  /** Empty for a counter that fell, which no JVM's does. */
  private Optional<Double> growth(String column) {
    return change(column).filter(amount -> amount >= 0);
  }

  /** jstat's counters run from the start of the JVM, so the window is last minus first. */
  private Optional<Double> change(String column) {
    return rows.isEmpty() ? Optional.empty() : rows.get(rows.size() - 1).since(rows.get(0), column);
  }
}
