package dev.hellobench.render;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An axis of a drawing: round values for its ticks, and the place of any value between them.
 *
 * @param from the place of the first tick
 * @param to the place of the last
 */
public record Scale(List<Double> ticks, boolean log, double from, double to) {
  private static final int MOST_STEPS = 5;

  public static Scale of(Chart.Axis axis, List<Double> values, double from, double to) {
    return new Scale(ticks(axis, values).toList(), axis.log(), from, to);
  }

  private static Stream<Double> ticks(Chart.Axis axis, List<Double> values) {
    double most = Collections.max(values);
    if (!axis.categories().isEmpty()) {
      return steps(0, Math.max(1, axis.categories().size() - 1));
    }
    if (axis.log()) {
      int lowest = (int) Math.floor(StrictMath.log10(Collections.min(values)));
      int highest = Math.max(lowest + 1, (int) Math.ceil(StrictMath.log10(most)));
      return steps(lowest, highest).map(power -> StrictMath.pow(10, power));
    }
    double step = roundStep(most > 0 ? most / MOST_STEPS : 1);
    return steps(0, Math.max(1, (int) Math.ceil(most / step))).map(count -> count * step);
  }

  public double place(double value) {
    double first = stretched(ticks.get(0));
    double last = stretched(ticks.get(ticks.size() - 1));
    return from + (to - from) * (stretched(value) - first) / (last - first);
  }

  // StrictMath, so that every machine writes the same bytes.
  private double stretched(double value) {
    return log ? StrictMath.log10(value) : value;
  }

  /** 1, 2 or 5 times a power of ten. */
  private static double roundStep(double least) {
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
    return power
        * DoubleStream.of(1, 2, 5).filter(factor -> factor * power >= least).findFirst().orElse(10);
  }

  private static Stream<Double> steps(int first, int last) {
    return IntStream.rangeClosed(first, last).asDoubleStream().boxed();
  }
}
