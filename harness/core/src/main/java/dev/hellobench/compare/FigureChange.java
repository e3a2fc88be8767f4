package dev.hellobench.compare;

import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Sides;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How one figure of a row differs between two stored runs.
 *
 * @param values as in each run's own tables
 * @param bounds Welch's 95% interval of the change; empty unless both have two rounds or more
 */
public record FigureChange(Figure figure, Sides<Optional<Double>> values, Optional<Bounds> bounds) {
  static FigureChange of(Figure figure, Sides<Row> rows) {
    Sides<Optional<Double>> values = rows.map(figure::of);
    Sides<List<Double>> rounds = rows.map(figure::eachRound);
    if (rounds.both().anyMatch(each -> each.size() < 2 || Collections.min(each) <= 0)) {
      return new FigureChange(figure, values, Optional.empty());
    }
    Interval interval = Interval.ofRatio(rounds.candidate(), rounds.baseline(), 0);
    // The interval is that of the means, and the tables show medians.
    return new FigureChange(
        figure,
        values,
        ratio(values)
            .map(interval::including)
            .map(wide -> Bounds.between(wide.low(), wide.high())));
  }

  public Optional<Double> percent() {
    return ratio(values).map(Bounds::percent);
  }

  public boolean isSignificant() {
    return bounds.filter(Bounds::excludeZero).isPresent();
  }

  private static Optional<Double> ratio(Sides<Optional<Double>> values) {
    return values
        .baseline()
        .filter(before -> before > 0)
        .flatMap(before -> values.candidate().map(after -> after / before));
  }
}
