package dev.hellobench.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Sweep;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.stats.Histograms;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Spread;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All the rounds of one server under one workload. Its figures come from the rounds that succeeded.
 */
public record Row(String server, Workload workload, List<TrialResult> trials) {

  /** Failed if any round failed: the rounds that a server survives flatter it. */
  public Status status() {
    if (firstWith(Status.FAILED).isPresent()) {
      return Status.FAILED;
    }
    return rounds() > 0 ? Status.OK : Status.SKIPPED;
  }

  public Optional<TrialResult> firstWith(Status status) {
    return trials.stream().filter(trial -> trial.status() == status).findFirst();
  }

  public Optional<Message> reason() {
    if (trials.isEmpty()) {
      return Optional.of(Message.of("the run had not reached it."));
    }
    return firstWith(status()).flatMap(TrialResult::reason);
  }

  public Optional<String> in(Dimension dimension) {
    return dimension.of(server, workload);
  }

  /** Each successful round as a row of its own. */
  List<Row> eachRound() {
    return succeeded().map(trial -> new Row(server, workload, List.of(trial))).toList();
  }

  public boolean isImported() {
    return measurements().stream().anyMatch(round -> round.imported().isPresent());
  }

  public int rounds() {
    return measurements().size();
  }

  public Optional<Boolean> connectionsReused() {
    return measurements().stream()
        .flatMap(round -> round.knownReuse().stream())
        .reduce(Boolean::logicalAnd);
  }

  /** The way of doing I/O that the server chose, if it has several. */
  public Optional<String> transport() {
    return measurements().stream()
        .flatMap(round -> round.setting().flatMap(LoadSettings::transport).stream())
        .findFirst();
  }

  /** The first warning of each kind, except for the {@link #notes}. */
  public List<Warning> warnings() {
    return firstOfEachKind().filter(warning -> !isShownByLimiter(warning)).toList();
  }

  /** Warnings that the limiter already shows. On row after row they would hide the others. */
  public List<Warning> notes() {
    return firstOfEachKind().filter(this::isShownByLimiter).toList();
  }

  /** That of most rounds, with the evidence of the first of them. A draw goes to the load tool. */
  public Optional<Bottleneck> limiter() {
    return succeeded()
        .flatMap(trial -> trial.limiter().stream())
        .collect(groupingBy(Bottleneck::kind, TreeMap::new, toList()))
        .values()
        .stream()
        .reduce((most, next) -> next.size() > most.size() ? next : most)
        .map(rounds -> rounds.get(0));
  }

  /** The server could have gone faster: the tool gave out, or a sweep ran out of rates. */
  public boolean isLowerBound() {
    return isLimitedBy(Bottleneck.Kind.LOAD_TOOL_CPU)
        || (isLimitedBy(Bottleneck.Kind.OFFERED_RATE) && !sweeps().isEmpty());
  }

  /** In every round. */
  public boolean heldItsRate() {
    return succeeded()
        .allMatch(
            trial ->
                trial
                    .limiter()
                    .map(Bottleneck::kind)
                    .equals(Optional.of(Bottleneck.Kind.OFFERED_RATE)));
  }

  public List<Sweep> sweeps() {
    return trials.stream().flatMap(trial -> trial.sweep().stream()).toList();
  }

  public Optional<Double> okRps() {
    return Medians.of(okRates());
  }

  public Optional<Double> okRpsLow() {
    return okRpsSpread().map(Spread::low);
  }

  public Optional<Double> okRpsHigh() {
    return okRpsSpread().map(Spread::high);
  }

  /** Whether low and high are an interval, or only the range. Empty for a single round. */
  public Optional<Boolean> hasInterval() {
    return okRpsSpread().map(Spread::isInterval);
  }

  Optional<Spread> cpuSpread() {
    return Spread.of(values(Measurement::cpuMicrosPerRequest));
  }

  /** That of all rounds' requests where they have histograms, and else the middle round's own. */
  Optional<Double> percentile(double percent, Function<Latency, Optional<Double>> asReported) {
    return histograms()
        .map(all -> Histograms.percentileMillis(all, percent))
        .orElseGet(() -> middle(round -> asReported.apply(round.load().latency())));
  }

  /** The same of the successful answers alone. Empty if any round cannot tell them apart. */
  Optional<Double> okPercentile(double percent, Function<LoadResult, Optional<Double>> asReported) {
    return ofEveryRound(LoadResult::okHistogram)
        .map(all -> Histograms.percentileMillis(all, percent))
        .orElseGet(() -> ofEveryRound(asReported).flatMap(Medians::upper));
  }

  Optional<List<String>> histograms() {
    return ofEveryRound(load -> load.detail().map(LoadDetail::histogram));
  }

  /** One for each round, unless some round has none. */
  private <T> Optional<List<T>> ofEveryRound(Function<LoadResult, Optional<T>> value) {
    return Optional.of(
            measurements().stream().flatMap(round -> value.apply(round.load()).stream()).toList())
        .filter(all -> all.size() == rounds());
  }

  /** Over the requests of all rounds, failed ones too, so that no median hides a bad round. */
  public Optional<Double> errorPercent() {
    List<LoadResult> loads =
        trials.stream()
            .flatMap(trial -> trial.measurement().stream())
            .map(Measurement::load)
            .toList();
    return LoadResult.errorPercent(
        loads.stream().mapToLong(LoadResult::unsuccessful).sum(),
        loads.stream().mapToLong(LoadResult::attempted).sum());
  }

  public Optional<Double> warmUpSeconds() {
    return Medians.of(
        succeeded()
            .flatMap(trial -> trial.warmUp().stream())
            .map(warmUp -> Durations.inSeconds(warmUp.took()))
            .toList());
  }

  public Optional<Double> median(Function<Measurement, Optional<? extends Number>> figure) {
    return Medians.of(values(figure));
  }

  /** The middle round's own value, for figures that must not be averaged. */
  public Optional<Double> middle(Function<Measurement, Optional<? extends Number>> figure) {
    return Medians.upper(values(figure));
  }

  public Optional<Double> highest(Function<Measurement, Optional<? extends Number>> figure) {
    return values(figure).stream().max(Double::compare);
  }

  private Stream<Warning> firstOfEachKind() {
    if (isImported()) {
      return trials.get(0).warnings().stream(); // It has one round, whose notes all share a kind.
    }
    Map<Warning.Kind, List<Warning>> byKind = new EnumMap<>(Warning.Kind.class);
    for (TrialResult trial : trials) {
      trial.warnings().stream().collect(groupingBy(Warning::kind)).forEach(byKind::putIfAbsent);
    }
    // Each fault is a matter of its own.
    return byKind.entrySet().stream()
        .flatMap(
            kind ->
                kind.getKey() == Warning.Kind.CONTRACT_FAULT
                    ? kind.getValue().stream()
                    : kind.getValue().stream().limit(1));
  }

  private boolean isShownByLimiter(Warning warning) {
    return warning.kind() == Warning.Kind.TOOL_SATURATED
        && isLimitedBy(Bottleneck.Kind.LOAD_TOOL_CPU);
  }

  private boolean isLimitedBy(Bottleneck.Kind kind) {
    return limiter().filter(limiter -> limiter.kind() == kind).isPresent();
  }

  private Optional<Spread> okRpsSpread() {
    return Spread.of(okRates());
  }

  List<Double> okRates() {
    return values(measurement -> Optional.of(measurement.load().okRps()));
  }

  List<Double> values(Function<Measurement, Optional<? extends Number>> figure) {
    return measurements().stream()
        .flatMap(measurement -> figure.apply(measurement).stream())
        .map(Number::doubleValue)
        .toList();
  }

  private List<Measurement> measurements() {
    return succeeded().flatMap(trial -> trial.measurement().stream()).toList();
  }

  private Stream<TrialResult> succeeded() {
    return trials.stream().filter(trial -> trial.status() == Status.OK);
  }
}
