package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.results.Figure;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The figures that the gate shows of each side. It judges the first two. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum GateFigure {
  CPU_US_PER_REQUEST(Figure.CPU_US_PER_REQUEST, SideMeasurement::cpuMicrosPerRequest),
  OK_RPS(Figure.OK_RPS, side -> Optional.of(side.okRps())),
  P99_MS(Figure.P99_MS, SideMeasurement::p99Ms),
  ALLOC_BYTES_PER_REQUEST(Figure.ALLOC_BYTES_PER_REQUEST, SideMeasurement::edenBytesPerRequest);

  static final List<GateFigure> JUDGED = List.of(CPU_US_PER_REQUEST, OK_RPS);

  private final Figure figure;
  private final Function<SideMeasurement, Optional<Double>> stored;

  GateFigure(Figure figure, Function<SideMeasurement, Optional<Double>> stored) {
    this.figure = figure;
    this.stored = stored;
  }

  /** It has the key and the unit. */
  public Figure figure() {
    return figure;
  }

  /** Empty for zero too, which has no ratio. */
  public Optional<Double> of(SideMeasurement side) {
    return stored.apply(side).filter(amount -> amount > 0);
  }

  /** Turns candidate / baseline into a ratio that is higher when worse, and back. */
  double asCost(double ratio) {
    return figure.kind() == Figure.Kind.RATE ? 1 / ratio : ratio;
  }
}
