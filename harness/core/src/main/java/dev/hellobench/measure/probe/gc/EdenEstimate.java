package dev.hellobench.measure.probe.gc;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How much Eden was consumed: the Edens that were filled and emptied, plus how much fuller Eden is
 * at the end. jstat has no counter for this, and shows Eden's size only at the samples. So the
 * estimate has an uncertainty, and is left out if that is large. Sizes are in jstat's KB.
 */
record EdenEstimate(List<JstatRow> rows, GcLayout layout, Optional<Integer> jdkFeature) {
  /** For the worst case, as a share of the estimate. The usual error is far smaller. */
  private static final double TOLERATED_UNCERTAINTY = 0.15;

  private static final double SMALLEST_G1_REGION = 1024;
  private static final int LAST_JDK_WITH_G1_RESERVE = 21;
  private static final int G1_RESERVE_PERCENT = 5;
  private static final double STEADY_OLD_SHARE = 0.05;

  /** With {@code growthBytes} from a better source than the column EU, if there is one. */
  Optional<Long> bytes(Optional<Long> growthBytes) {
    if (!rows.stream().allMatch(EdenEstimate::showsEden) || hasHumongousObjects()) {
      return Optional.empty();
    }
    double emptied = steps().mapToDouble(Step::emptied).sum();
    // G1 counts Eden's use in whole regions.
    double uncertainty =
        steps().mapToDouble(Step::uncertainty).sum()
            + (layout == GcLayout.G1 ? SMALLEST_G1_REGION : 0);
    return growthBytes
        .map(bytes -> bytes / 1024.0)
        .or(this::growthOfUse)
        .map(growth -> emptied + growth)
        .filter(consumed -> uncertainty <= TOLERATED_UNCERTAINTY * consumed)
        .map(consumed -> Math.round(consumed * 1024));
  }

  private static boolean showsEden(JstatRow row) {
    return row.get("EC").isPresent() && row.get("EU").isPresent();
  }

  /**
   * A use that never changes under load is one that the JVM does not keep current. G1 always does,
   * and its few regions may well be as many at the end as at the start.
   */
  private Optional<Double> growthOfUse() {
    boolean isCurrent =
        layout == GcLayout.G1 || rows.stream().map(row -> row.get("EU")).distinct().count() > 1;
    return rows.get(rows.size() - 1).since(rows.get(0), "EU").filter(any -> isCurrent);
  }

  /**
   * G1 puts very large objects straight into the old generation, and collects for their sake while
   * Eden is nearly empty. All that jstat shows of this is an old generation whose use changes a
   * lot.
   */
  private boolean hasHumongousObjects() {
    DoubleSummaryStatistics old =
        rows.stream().mapToDouble(row -> row.get("OU").orElse(0.0)).summaryStatistics();
    double heap = rows.get(0).get("EC").orElseThrow() + rows.get(0).get("OC").orElse(0.0);
    return layout == GcLayout.G1
        && steps().anyMatch(step -> step.collections() > 0)
        && old.getMax() - old.getMin() > STEADY_OLD_SHARE * heap;
  }

  private Stream<Step> steps() {
    return IntStream.range(1, rows.size()).mapToObj(i -> step(rows.get(i - 1), rows.get(i)));
  }

  private Step step(JstatRow from, JstatRow to) {
    double young = to.since(from, "YGC").orElse(0.0);
    double full = to.since(from, "FGC").orElse(0.0);
    double cycles = Math.ceil(to.since(from, "CGC").orElse(0.0) / 2);
    // A full collection follows a young one at once, and Eden is emptied only once.
    double collections = Math.max(young, full);
    return new Step(collections, full + cycles, size(from), size(to));
  }

  /** How full Eden gets before it is collected. */
  private double size(JstatRow row) {
    double capacity = row.get("EC").orElseThrow();
    if (layout != GcLayout.G1
        || jdkFeature.filter(feature -> feature <= LAST_JDK_WITH_G1_RESERVE).isEmpty()) {
      return capacity;
    }
    // EC includes regions that G1 uses only while native code holds off a collection. They are a
    // share of Eden and survivors together, rounded up (GCLockerEdenExpansionPercent).
    double survivors = row.get("S1C").orElse(0.0);
    double regions = (capacity + survivors) / SMALLEST_G1_REGION;
    return Math.floor(regions * 100 / (100 + G1_RESERVE_PERCENT)) * SMALLEST_G1_REGION - survivors;
  }

  /**
   * From one sample to the next.
   *
   * @param maybeEarly the collections that something other than a full Eden may have set off
   */
  private record Step(double collections, double maybeEarly, double sizeBefore, double sizeAfter) {

    /** The first Eden's size was seen. The others are taken to lie midway. */
    double emptied() {
      return collections == 0 ? 0 : sizeBefore + unseen() * (sizeBefore + sizeAfter) / 2;
    }

    double uncertainty() {
      return unseen() * Math.abs(sizeAfter - sizeBefore) / 2 + maybeEarly * sizeBefore;
    }

    private double unseen() {
      return Math.max(0, collections - 1);
    }
  }
}
