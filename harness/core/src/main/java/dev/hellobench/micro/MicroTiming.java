package dev.hellobench.micro;

import dev.hellobench.results.Preset;
import java.time.Duration;

/**
 * How long JMH spends on a benchmark.
 *
 * @param forks fresh JVMs. Each compiles the code in its own way, so a fork is the independent
 *     sample, and its iterations are not
 */
public record MicroTiming(int forks, int warmUpIterations, int iterations, Duration iteration) {
  private static final Duration JVM_START = Duration.ofMillis(500);

  public static MicroTiming of(Preset preset) {
    return switch (preset) {
      case SMOKE -> new MicroTiming(1, 1, 1, Duration.ofMillis(100));
      case QUICK -> new MicroTiming(3, 4, 2, Duration.ofSeconds(1));
      case FULL -> new MicroTiming(10, 5, 5, Duration.ofSeconds(2));
    };
  }

  /** For one benchmark. JMH itself is one more JVM to start. */
  public Duration estimate() {
    Duration fork = iteration.multipliedBy((long) warmUpIterations + iterations).plus(JVM_START);
    return fork.multipliedBy(forks).plus(JVM_START);
  }
}
