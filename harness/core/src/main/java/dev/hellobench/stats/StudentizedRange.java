package dev.hellobench.stats;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.hipparchus.distribution.continuous.NormalDistribution;

/**
 * The distribution behind Tukey's method: the range of some normal means, divided by their
 * estimated standard error. Hipparchus lacks it.
 */
final class StudentizedRange {
  private static final double CONFIDENCE = 0.95;
  private static final double LEFT_OUT = 1e-9;
  private static final int STEPS_OF_SCALE = 2000;

  // The normal distribution is tabulated from -8 to 8, and the range from 0 to 16.
  private static final double STEP = 0.025;
  private static final int POINTS = 641;
  private static final NormalDistribution NORMAL = new NormalDistribution();
  private static final double[] DENSITY = tabulate(NORMAL::density);
  private static final double[] BELOW = tabulate(NORMAL::cumulativeProbability);

  private record Shape(int means, int freedom) {}

  private static final Map<Shape, Double> QUANTILES = new ConcurrentHashMap<>();

  private StudentizedRange() {}

  /** The value that it stays below in 95% of all cases, for two or more means. */
  static double quantile(int means, int degreesOfFreedom) {
    return QUANTILES.computeIfAbsent(new Shape(means, degreesOfFreedom), StudentizedRange::solve);
  }

  private static double solve(Shape shape) {
    double[] rangeBelow = rangeDistribution(shape.means());
    // The estimated deviation, as a multiple of the true one, at the middles of equal steps.
    ChiSquaredDistribution squares = new ChiSquaredDistribution(shape.freedom());
    double least = Math.sqrt(squares.inverseCumulativeProbability(LEFT_OUT) / shape.freedom());
    double most = Math.sqrt(squares.inverseCumulativeProbability(1 - LEFT_OUT) / shape.freedom());
    double width = (most - least) / STEPS_OF_SCALE;
    double[] scales =
        IntStream.range(0, STEPS_OF_SCALE).mapToDouble(at -> least + (at + 0.5) * width).toArray();
    double[] chances =
        DoubleStream.of(scales)
            .map(s -> squares.density(shape.freedom() * s * s) * 2 * shape.freedom() * s * width)
            .toArray();
    return new BrentSolver()
        .solve(
            200,
            quantile ->
                IntStream.range(0, STEPS_OF_SCALE)
                        .mapToDouble(at -> chances[at] * between(rangeBelow, quantile * scales[at]))
                        .sum()
                    - CONFIDENCE,
            1,
            200);
  }

  /** For each width, the chance that all other values lie within it below the highest. */
  private static double[] rangeDistribution(int means) {
    double[] chances = new double[POINTS];
    for (int width = 0; width < POINTS; width++) {
      for (int top = 0; top < POINTS; top++) {
        double within = BELOW[top] - BELOW[Math.max(0, top - width)];
        chances[width] += means * DENSITY[top] * STEP * Math.pow(within, means - 1);
      }
    }
    return chances;
  }

  private static double between(double[] table, double width) {
    int index = (int) (width / STEP);
    return index >= POINTS - 1
        ? 1
        : table[index] + (width / STEP - index) * (table[index + 1] - table[index]);
  }

  private static double[] tabulate(DoubleUnaryOperator function) {
    return IntStream.range(0, POINTS)
        .mapToDouble(at -> (at - (POINTS - 1) / 2.0) * STEP)
        .map(function)
        .toArray();
  }
}
