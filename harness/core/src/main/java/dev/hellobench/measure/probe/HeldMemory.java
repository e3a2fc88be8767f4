package dev.hellobench.measure.probe;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * A server's memory with more and more requests waiting in it.
 *
 * @param readings those at which it still answered other requests
 * @param limit the first count at which it did not
 * @param heapFull whether a lack of memory was the cause of that
 */
public record HeldMemory(List<Reading> readings, Optional<Integer> limit, boolean heapFull) {
  /** The memory after a full collection. */
  public record Reading(int waiting, long liveHeapBytes, long heapBytes, long outsideHeapBytes) {}

  /** The slope of a straight line through the readings, so that fixed costs do not count. */
  public Optional<Double> bytesPerRequest() {
    return Optional.of(slope(each -> (double) each.liveHeapBytes() + each.outsideHeapBytes()))
        .filter(slope -> slope > 0);
  }

  /** How much of that is in the heap. The rest is mostly stacks and direct buffers. */
  public Optional<Double> heapShare() {
    return bytesPerRequest()
        .map(all -> Math.max(0, Math.min(1, slope(Reading::liveHeapBytes) / all)));
  }

  private double slope(ToDoubleFunction<Reading> bytes) {
    SimpleRegression line = new SimpleRegression();
    readings.forEach(each -> line.addData(each.waiting(), bytes.applyAsDouble(each)));
    return line.getSlope();
  }

  /** The share of the heap that was alive at the highest count. */
  public Optional<Double> heapUse() {
    return readings.stream()
        .reduce((lower, higher) -> higher)
        .map(last -> (double) last.liveHeapBytes() / last.heapBytes());
  }

  public int mostWaiting() {
    return readings.stream().mapToInt(Reading::waiting).max().orElse(0);
  }

  public Optional<Integer> heapFullAt() {
    return limit.filter(any -> heapFull);
  }
}
