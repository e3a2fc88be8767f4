package dev.hellobench.measure;

import java.util.List;
import java.util.Optional;

/** The rates that one trial offered in turn, lowest first, in search of the highest it holds. */
public record Sweep(List<Step> steps) {

  /** One rate. It is {@code held} if the server kept up with it, within the p99 limit. */
  public record Step(
      int rate,
      double okRps,
      Optional<Double> p99Millis,
      Optional<Double> cpuMicrosPerRequest,
      boolean held) {}
}
