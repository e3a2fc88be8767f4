package dev.hellobench.measure.probe.gc;

import dev.hellobench.measure.probe.gc.GcEvent.Kind;
import dev.hellobench.stats.Histograms;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** Adds up the entries of a GC log. Its memory does not grow with their number. */
public final class GcTally {
  private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, Double> millis = new EnumMap<>(Kind.class);
  private final Histogram pauses = Histograms.empty();
  private double longestMillis;

  public void add(GcEvent event) {
    counts.merge(event.kind(), 1L, Long::sum);
    millis.merge(event.kind(), event.millis(), Double::sum);
    if (event.kind().isPause()) {
      pauses.recordValue(Math.round(1000 * event.millis()));
      longestMillis = Math.max(longestMillis, event.millis());
    }
  }

  /** ZGC logs its pauses only under the tags gc+phases. */
  public boolean lacksPauses() {
    return pauses.getTotalCount() == 0 && count(Kind.CYCLE, Kind.YOUNG_CYCLE) > 0;
  }

  public GcActivity activity() {
    boolean timed = !lacksPauses();
    Kind[] allPauses = Stream.of(Kind.values()).filter(Kind::isPause).toArray(Kind[]::new);
    return new GcActivity(
        Optional.of(count(Kind.YOUNG_PAUSE, Kind.YOUNG_CYCLE)),
        Optional.of(seconds(Kind.YOUNG_PAUSE, Kind.PAUSE_OF_YOUNG_CYCLE)).filter(any -> timed),
        Optional.of(count(Kind.FULL_PAUSE)),
        Optional.of(seconds(Kind.FULL_PAUSE)),
        Optional.empty(),
        Optional.of(count(allPauses)).filter(any -> timed),
        Optional.of(seconds(allPauses)).filter(any -> timed),
        Optional.of(
            new GcActivity.Logged(
                Histograms.encode(pauses),
                Optional.of(longestMillis).filter(any -> pauses.getTotalCount() > 0),
                count(Kind.ALLOCATION_STALL))));
  }

  private long count(Kind... kinds) {
    return Stream.of(kinds).mapToLong(kind -> counts.getOrDefault(kind, 0L)).sum();
  }

  private double seconds(Kind... kinds) {
    return Stream.of(kinds).mapToDouble(kind -> millis.getOrDefault(kind, 0.0)).sum() / 1000;
  }
}
