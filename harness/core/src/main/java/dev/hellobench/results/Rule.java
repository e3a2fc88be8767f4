package dev.hellobench.results;

import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.stats.Histograms;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Spread;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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

  static Source measured(Function<Measurement, Optional<? extends Number>> value) {
    return round -> round.measurement().flatMap(value);
  }

  static Source gc(Function<GcActivity, Optional<? extends Number>> value) {
    return round -> round.gc().flatMap(value);
  }

  static Rule median(Source source) {
    return combining(source, Medians::of);
  }

  /** For a positive figure. The ratio of two such means is the mean of the rounds' ratios. */
  static Rule geometricMean(Source source) {
    return combining(
        source,
        values ->
            values.size() < 2
                ? values.stream().findFirst()
                : Optional.of(
                    Math.exp(values.stream().mapToDouble(Math::log).sum() / values.size())));
  }

  /** A part of the CPU time per request. It is taken as a share, so that the parts add up. */
  static Rule partOfCpu(Source source, UnaryOperator<Double> ofKernelShare) {
    return median(source)
        .forRows(
            row ->
                Figure.CPU_US_PER_REQUEST
                    .of(row)
                    .flatMap(
                        cpu -> row.kernelShare().map(ofKernelShare).map(share -> cpu * share)));
  }

  /** The middle round's own value, for figures that must not be averaged. */
  static Rule middle(Source source) {
    return combining(source, Medians::upper);
  }

  static Rule highest(Source source) {
    return combining(source, values -> values.stream().max(Double::compare));
  }

  static Rule lowest(Source source) {
    return combining(source, values -> values.stream().min(Double::compare));
  }

  /** The median, unless a round lacks the figure. The other rounds alone would look too good. */
  static Rule ifEveryRoundHasIt(Source source) {
    Rule rule = median(source);
    return rule.forRows(
        row ->
            row.readings().stream().map(source::in).allMatch(Optional::isPresent)
                ? rule.ofRow.apply(row)
                : Optional.empty());
  }

  /** The p99 of a mix's first kind of request, in all rounds together. */
  static Rule ofFirstKind() {
    return middle(
            round ->
                round.detail().flatMap(LoadDetail::kinds).flatMap(kinds -> kinds.get(0).p99Ms()))
        .forRows(
            row ->
                row.kinds().stream()
                    .findFirst()
                    .flatMap(kind -> kind.latency().percentileMillis(99)));
  }

  /** The low end of the median's {@link Spread}. */
  static Rule low(Source source) {
    return combining(source, values -> Spread.of(values).map(Spread::low));
  }

  static Rule high(Source source) {
    return combining(source, values -> Spread.of(values).map(Spread::high));
  }

  /** That of all rounds' requests together if they have histograms, and else the middle round's. */
  static Rule percentile(double percent, Function<Latency, Optional<Double>> reported) {
    return middle(round -> round.latency().flatMap(reported)).orMerged(Row::histograms, percent);
  }

  /** That of the successful answers alone. It is misleading if some rounds lack it. */
  static Rule okPercentile(double percent, Function<LoadResult, Optional<Double>> reported) {
    Source source = round -> round.load().filter(load -> load.attempted() > 0).flatMap(reported);
    Rule rule = middle(source).orMerged(Row::okHistograms, percent);
    return rule.forRows(
        row ->
            row.readings().stream().map(source::in).allMatch(Optional::isPresent)
                ? rule.ofRow.apply(row)
                : Optional.empty());
  }

  /** That of the pauses of all rounds together. */
  static Rule pausePercentile(double percent) {
    Function<List<Readings>, Optional<Double>> ofAll =
        rounds -> {
          List<GcActivity.Logged> logs =
              rounds.stream().flatMap(round -> round.gcLog().stream()).toList();
          // The histogram rounds upwards.
          double longest =
              logs.stream().flatMap(log -> log.longestMillis().stream()).reduce(0.0, Math::max);
          return logs.isEmpty()
              ? Optional.empty()
              : new Histograms(logs.stream().map(GcActivity.Logged::pauseHistogram).toList())
                  .percentileMillis(percent)
                  .map(millis -> Math.min(millis, longest));
        };
    return new Rule(round -> ofAll.apply(List.of(round)), row -> ofAll.apply(row.readings()));
  }

  private Rule orMerged(Function<Row, Optional<Histograms>> histograms, double percent) {
    return forRows(
        row ->
            histograms
                .apply(row)
                .map(all -> all.percentileMillis(percent))
                .orElseGet(() -> ofRow.apply(row)));
  }

  /** The same in a single load, but with another way to sum up a row. */
  Rule forRows(Function<Row, Optional<Double>> other) {
    return new Rule(ofOneLoad, other);
  }

  /** Changes the unit. */
  Rule times(double factor) {
    return new Rule(
        ofOneLoad.andThen(value -> value.map(each -> factor * each)),
        ofRow.andThen(value -> value.map(each -> factor * each)));
  }

  private static Rule combining(Source source, Function<List<Double>, Optional<Double>> combine) {
    Function<Readings, Stream<Double>> value =
        round -> source.in(round).stream().map(Number::doubleValue);
    return new Rule(
        round -> combine.apply(value.apply(round).toList()),
        row -> combine.apply(row.readings().stream().flatMap(value).toList()));
  }
}
