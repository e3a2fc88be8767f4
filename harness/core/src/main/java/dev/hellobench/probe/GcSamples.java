package dev.hellobench.probe;

import dev.hellobench.model.GcActivity;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Works out what the collector did from the rows of {@code jstat -gc}.
 *
 * @param edenGrowthBytes Eden's use at the end minus that at the start, where jstat does not keep
 *     it current
 */
public record GcSamples(List<JstatRow> rows, Optional<Long> edenGrowthBytes) {

  public GcActivity activity() {
    // Without generations there are no young or full collections: Shenandoah files every pause
    // under FGC.
    if (rows.get(0).get("OC").isPresent()
        && rows.get(0).get("EC").filter(size -> size > 0).isEmpty()) {
      return new GcActivity(
          Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }
    return new GcActivity(
        growth("YGC").map(Math::round),
        growth("YGCT"),
        growth("FGC").map(Math::round),
        growth("FGCT"),
        edenBytes());
  }

  /** jstat's counters run from the start of the JVM, so the window is last minus first. */
  private Optional<Double> growth(String column) {
    return growth(rows.get(0), rows.get(rows.size() - 1), column);
  }

  private static Optional<Double> growth(JstatRow from, JstatRow to, String column) {
    return from.get(column).flatMap(first -> to.get(column).map(last -> last - first));
  }

  /** The Edens that were filled and emptied, plus how much fuller Eden is at the end. */
  private Optional<Long> edenBytes() {
    if (rows.stream().anyMatch(row -> row.get("EC").isEmpty() || row.get("EU").isEmpty())) {
      return Optional.empty();
    }
    double emptiedKilobytes =
        IntStream.range(1, rows.size())
            .mapToDouble(i -> emptiedKilobytes(rows.get(i - 1), rows.get(i)))
            .sum();
    // A use that never changes under load is one that the JVM does not keep current.
    boolean useIsCurrent = rows.stream().map(row -> row.get("EU")).distinct().count() > 1;
    return edenGrowthBytes
        .or(
            () ->
                growth("EU")
                    .filter(any -> useIsCurrent)
                    .map(kilobytes -> Math.round(kilobytes * 1024)))
        .map(growth -> Math.round(emptiedKilobytes * 1024) + growth)
        .filter(bytes -> bytes >= 0);
  }

  private static double emptiedKilobytes(JstatRow from, JstatRow to) {
    // A full collection follows a young one in the same pause, and Eden is emptied only once.
    double collections =
        Math.max(growth(from, to, "YGC").orElse(0.0), growth(from, to, "FGC").orElse(0.0));
    // The collector may resize Eden, and we see its size only at the samples.
    double first = from.get("EC").orElseThrow();
    double later = (first + to.get("EC").orElseThrow()) / 2;
    return collections == 0 ? 0 : first + (collections - 1) * later;
  }
}
