package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.SideMeasurement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the gate shows of each side. It judges the first two. */
public enum GateFigure {
  CPU_US_PER_REQUEST,
  OK_RPS,
  P99_MS,
  ALLOC_BYTES_PER_REQUEST;

  static final List<GateFigure> JUDGED = List.of(CPU_US_PER_REQUEST, OK_RPS);

  /** Empty for zero too, which has no ratio. */
  public Optional<Double> of(SideMeasurement stint) {
    Optional<Double> value =
        switch (this) {
          case CPU_US_PER_REQUEST -> stint.cpuMicrosPerRequest();
          case OK_RPS -> Optional.of(stint.okRps());
          case P99_MS -> stint.p99Ms();
          case ALLOC_BYTES_PER_REQUEST -> stint.edenBytesPerRequest();
        };
    return value.filter(amount -> amount > 0);
  }

  /** Turns candidate / baseline into a ratio that is higher when worse, and back. */
  double asCost(double ratio) {
    return this == OK_RPS ? 1 / ratio : ratio;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
