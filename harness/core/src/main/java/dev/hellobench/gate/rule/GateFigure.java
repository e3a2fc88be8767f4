package dev.hellobench.gate.rule;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.gate.store.TypicalCost;
import dev.hellobench.results.Figure;
import dev.hellobench.stats.Sides;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The figures that the gate shows of each side. */
public enum GateFigure {
  TYPICAL_CPU_US_PER_REQUEST(Figure.CPU_US_PER_REQUEST),
  TYPICAL_OK_RPS(Figure.OK_RPS),
  CPU_US_PER_REQUEST(Figure.CPU_US_PER_REQUEST),
  OK_RPS(Figure.OK_RPS),
  P99_MS(Figure.P99_MS),
  ALLOC_BYTES_PER_REQUEST(Figure.ALLOC_BYTES_PER_REQUEST);

  private final Figure figure;

  GateFigure(Figure figure) {
    this.figure = figure;
  }

  /** It has the title and the unit. */
  public Figure figure() {
    return figure;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** CPU time or rate, typical or total. */
  public boolean isOfSpeed() {
    return figure == Figure.CPU_US_PER_REQUEST || figure == Figure.OK_RPS;
  }

  public boolean isTypical() {
    return this == TYPICAL_CPU_US_PER_REQUEST || this == TYPICAL_OK_RPS;
  }

  /**
   * Empty for zero too, which has no ratio. A pair without blocks gives its total as its typical
   * figure.
   */
  public Optional<Sides<Double>> of(Pair pair) {
    return switch (this) {
      case TYPICAL_CPU_US_PER_REQUEST ->
          pair.typical()
              .map(TypicalCost::cpuMicrosPerRequest)
              .or(() -> CPU_US_PER_REQUEST.of(pair));
      case TYPICAL_OK_RPS -> pair.typical().map(TypicalCost::okRps).or(() -> OK_RPS.of(pair));
      case CPU_US_PER_REQUEST -> ofBoth(pair, SideMeasurement::cpuMicrosPerRequest);
      case OK_RPS -> ofBoth(pair, side -> Optional.of(side.okRps()));
      case P99_MS -> ofBoth(pair, SideMeasurement::p99Ms);
      case ALLOC_BYTES_PER_REQUEST -> ofBoth(pair, SideMeasurement::edenBytesPerRequest);
    };
  }

  private static Optional<Sides<Double>> ofBoth(
      Pair pair, Function<SideMeasurement, Optional<Double>> stored) {
    return Optional.of(pair.sides().map(side -> stored.apply(side).orElse(0.0)))
        .filter(values -> values.both().allMatch(amount -> amount > 0));
  }

  /** Turns candidate / baseline into a ratio that is higher when worse, and back. */
  double asCost(double ratio) {
    return figure.kind() == Figure.Kind.RATE ? 1 / ratio : ratio;
  }
}
