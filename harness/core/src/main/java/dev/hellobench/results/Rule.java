package dev.hellobench.results;

import dev.hellobench.stats.Histograms;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Spread;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a figure is computed.
 *
 * @param ofOneLoad its value in a single load
 * @param ofRow its value over all rounds of a row
 */
record Rule(Function<Readings, Optional<Double>> ofOneLoad, Function<Row, Optional<Double>> ofRow) {
  /** Takes a value from one round. */
  interface Source {
    Optional<? extends Number> in(Readings round);
  }

  static Rule median(Source source) {
    return combining(source, Medians::of);
  }

  /** The middle round's own value, for figures that must not be averaged. */
  static Rule middle(Source source) {
    return combining(source, Medians::upper);
  }

  static Rule highest(Source source) {
    return combining(source, values -> values.stream().max(Double::compare));
  }

  /** The low end of the median's {@link Spread}. */
  static Rule low(Source source) {
    return combining(source, values -> Spread.of(values).map(Spread::low));
  }

  static Rule high(Source source) {
    return combining(source, values -> Spread.of(values).map(Spread::high));
  }

  /** That of all rounds' requests together if they have histograms, and else the middle round's. */
  static Rule percentile(
      double percent, Function<Row, Optional<Histograms>> histograms, Source asReported) {
    Rule middle = middle(asReported);
    return middle.forRows(
        row ->
            histograms
                .apply(row)
                .map(all -> all.percentileMillis(percent))
                .orElseGet(() -> middle.ofRow().apply(row)));
  }

  /** The same in a single load, but with another way to sum up a row. */
  Rule forRows(Function<Row, Optional<Double>> other) {
    return new Rule(ofOneLoad, other);
  }

  /** For a figure that is misleading if some rounds lack it. */
  Rule onlyIfEveryRoundHasIt() {
    return forRows(
        row ->
            row.readings().stream().allMatch(round -> ofOneLoad.apply(round).isPresent())
                ? ofRow.apply(row)
                : Optional.empty());
  }

  /** Changes the unit. */
  Rule times(double factor) {
    return new Rule(
        ofOneLoad.andThen(value -> value.map(each -> factor * each)),
        ofRow.andThen(value -> value.map(each -> factor * each)));
  }

  private static Rule combining(Source source, Function<List<Double>, Optional<Double>> combine) {
    Function<List<Readings>, Optional<Double>> ofRounds =
        rounds ->
            combine.apply(
                rounds.stream()
                    .flatMap(round -> source.in(round).stream())
                    .map(Number::doubleValue)
                    .toList());
    return new Rule(round -> ofRounds.apply(List.of(round)), row -> ofRounds.apply(row.readings()));
  }
}
