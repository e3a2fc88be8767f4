package dev.hellobench.gate.store;

import dev.hellobench.stats.Sides;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The sampled stacks of both sides. They are too many for {@code gate.json}, and have a file of
 * their own.
 */
public record PairStacks(Sides<Samples> cpuMicros, Sides<Samples> allocatedBytes) {
  /**
   * One side's samples.
   *
   * @param stacks the weight of each stack, whose frames stand outermost first, between semicolons
   * @param count how many samples these weights come from
   * @param usualWeight of one sample. Heavy samples cause most of the noise, so they count most
   * @param scale turns a weight into a cost per request
   */
  public record Samples(Map<String, Long> stacks, long count, double usualWeight, double scale) {
    private static final double DEVIATIONS_BEYOND_CHANCE = 3;

    public Samples {
      stacks = Collections.unmodifiableMap(new TreeMap<>(stacks));
    }

    /**
     * How far two weights with that sum can differ by chance. A count of samples varies by its
     * square root.
     */
    public double noiseOf(double weights) {
      return DEVIATIONS_BEYOND_CHANCE * Math.sqrt(usualWeight * weights);
    }
  }
}
