package dev.hellobench.probe;

import dev.hellobench.model.GcActivity;
import java.util.List;
import java.util.Optional;

/** Works out what the collector did from the rows of {@code jstat -gc}. */
public record GcSamples(List<JstatRow> rows) {
  /** Counting whole Edens is off by up to one, so with fewer than this the figure is withheld. */
  private static final int FEWEST_WHOLE_EDENS = 5;

  public GcActivity activity() {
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

  private Optional<Long> edenBytes() {
    if (rows.stream().anyMatch(row -> row.get("EC").isEmpty() || row.get("EU").isEmpty())) {
      return Optional.empty();
    }
    double kilobytes = 0;
    double allCollections = 0;
    for (int i = 1; i < rows.size(); i++) {
      JstatRow from = rows.get(i - 1);
      JstatRow to = rows.get(i);
      // A full collection follows a young one in the same pause, and Eden is emptied only once.
      double collections =
          Math.max(growth(from, to, "YGC").orElse(0.0), growth(from, to, "FGC").orElse(0.0));
      if (collections > 0) {
        double firstEden = from.get("EC").orElseThrow();
        kilobytes += firstEden + (collections - 1) * (firstEden + to.get("EC").orElseThrow()) / 2;
      }
      kilobytes += growth(from, to, "EU").orElseThrow();
      allCollections += collections;
    }
    // JDK 25 refreshes Eden's use only at a collection, when it is 0, for Serial and Parallel.
    boolean useIsLive = rows.stream().map(row -> row.get("EU")).distinct().count() > 1;
    boolean known = kilobytes > 0 && (useIsLive || allCollections >= FEWEST_WHOLE_EDENS);
    return known ? Optional.of(Math.round(kilobytes * 1024)) : Optional.empty();
  }
}
