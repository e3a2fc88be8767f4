package dev.hellobench.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Sweep;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.BottleneckRules;
import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.ServerUse;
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
import org.jspecify.annotations.Nullable;

/**
 * All the rounds of one server under one workload. Its figures come from the rounds that succeeded.
 */
public final class Row {
  private final String server;
  private final Workload workload;
  private final List<TrialResult> trials;
  private final List<Measurement> measurements;
  private final Optional<Histograms> histograms;
  private final Optional<Histograms> okHistograms;
  private final List<KindResult> kinds;
  private final Map<Figure, Double> corrected = new EnumMap<>(Figure.class);
  private @Nullable List<Row> eachRound;

  public Row(String server, Workload workload, List<TrialResult> trials) {
    this.server = server;
    this.workload = workload;
    this.trials = List.copyOf(trials);
    this.measurements = succeeded().flatMap(trial -> trial.measurement().stream()).toList();
    Optional<List<String>> all = ofEveryRound(load -> load.detail().map(LoadDetail::histogram));
    Optional<List<String>> ok = ofEveryRound(LoadResult::okHistogram);
    this.histograms = all.map(Histograms::new);
    this.kinds = KindResult.of(measurements);
    this.okHistograms = ok.equals(all) ? histograms : ok.map(Histograms::new);
  }

  /** The same row, with a figure as its table compares it: corrected for groups and lost rounds. */
  Row with(Figure figure, double value) {
    Row row = new Row(server, workload, trials);
    row.corrected.put(figure, value);
    return row;
  }

  Optional<Double> corrected(Figure figure) {
    return Optional.ofNullable(corrected.get(figure));
  }

  public String server() {
    return server;
  }

  public Workload workload() {
    return workload;
  }

  public List<TrialResult> trials() {
    return trials;
  }

  /** Failed if any round failed, since the other rounds alone would look too good. */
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

  public int rounds() {
    return measurements.size();
  }

  public Optional<Boolean> connectionsReused() {
    return measurements.stream()
        .flatMap(round -> round.knownReuse().stream())
        .reduce(Boolean::logicalAnd);
  }

  /** The way of doing I/O that the server chose, if it has several. */
  public Optional<String> transport() {
    return measurements.stream()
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

  /** The bottleneck of most rounds. In a tie, it is the load tool, unless the server was full. */
  public Optional<Bottleneck> limiter() {
    return succeeded()
        .flatMap(trial -> trial.limiter().stream())
        .collect(groupingBy(Bottleneck::kind, TreeMap::new, toList()))
        .values()
        .stream()
        .reduce((most, next) -> outvotes(next, most) ? next : most)
        .map(rounds -> rounds.get(0));
  }

  private boolean outvotes(List<Bottleneck> next, List<Bottleneck> most) {
    return next.size() == most.size()
        ? most.get(0).kind() == Bottleneck.Kind.LOAD_TOOL_CPU && isFull()
        : next.size() > most.size();
  }

  private boolean isFull() {
    return median(Measurement::serverBusyShare).orElse(0.0) >= BottleneckRules.NO_CPU_LEFT;
  }

  /** The server may be faster: the load tool was the bottleneck, or a sweep ran out of rates. */
  public boolean isLowerBound() {
    return isLimitedBy(Bottleneck.Kind.LOAD_TOOL_CPU)
        || (isLimitedBy(Bottleneck.Kind.OFFERED_RATE) && !sweeps().isEmpty());
  }

  /** In every round. */
  public boolean heldItsRate() {
    return succeeded()
        .map(trial -> trial.limiter().map(Bottleneck::kind))
        .allMatch(Optional.of(Bottleneck.Kind.OFFERED_RATE)::equals);
  }

  /** Of its mix, if it has one. */
  public List<KindResult> kinds() {
    return kinds;
  }

  /** Those of the rounds that succeeded. */
  public List<Measurement> measurements() {
    return measurements;
  }

  public Optional<Phases> phases() {
    return measurements.stream().flatMap(round -> round.phases().stream()).findFirst();
  }

  public boolean holdsRequests() {
    return measurements.stream().anyMatch(round -> round.held().isPresent());
  }

  /** In every round. Empty if it had no overload or stall to recover from. */
  public Optional<Boolean> recovered() {
    return readings().stream()
        .flatMap(round -> round.recovery().stream())
        .map(recovery -> recovery.took().isPresent())
        .reduce(Boolean::logicalAnd);
  }

  public List<Sweep> sweeps() {
    return trials.stream().flatMap(trial -> trial.sweep().stream()).toList();
  }

  /** The steps of its first search for the highest rate. */
  public List<Sweep.Step> firstSweepSteps() {
    return sweeps().stream().findFirst().map(Sweep::steps).orElse(List.of());
  }

  public boolean closesConnections() {
    return connectionsReused().equals(Optional.of(false));
  }

  /** Whether its requests waited in the server in most rounds, whatever the scenario says. */
  public boolean showsAWait() {
    return 2 * measurements.stream().filter(Measurement::showsAWait).count() > rounds();
  }

  /** Whether it failed many requests, or left most of its clients without an answer. */
  public boolean servedOnlySome() {
    return errorPercent().orElse(0.0) > Errors.MAX_PERCENT
        || 2 * Figure.NEVER_SERVED.of(this).orElse(0.0) > workload.connections()
        || firstOfEachKind().anyMatch(warning -> warning.kind() == Warning.Kind.STARVED);
  }

  public boolean hasErrors() {
    return errorPercent().orElse(0.0) > 0;
  }

  public Optional<Double> okRps() {
    return Figure.OK_RPS.of(this);
  }

  /** Whether low and high are an interval, or only the range. Empty for a single round. */
  public Optional<Boolean> hasInterval() {
    return Spread.of(okRates()).map(Spread::isInterval);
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

  Optional<Double> warmUpSeconds() {
    return Medians.of(
        succeeded()
            .flatMap(trial -> trial.warmUp().stream())
            .map(warmUp -> Durations.inSeconds(warmUp.took()))
            .toList());
  }

  public Optional<Double> median(Function<Measurement, Optional<? extends Number>> figure) {
    return Medians.of(values(figure));
  }

  /** The share of the server's CPU time that was spent in the kernel. */
  public Optional<Double> kernelShare() {
    Function<ServerUse, Double> share =
        use ->
            Math.min(
                1, Durations.inSeconds(use.kernelCpu()) / Durations.inSeconds(use.cpuOfRequests()));
    return median(round -> round.serverWithKnownSplit().map(share));
  }

  /** The fixed rate, or the one that a search for the highest rate settled on. */
  Optional<Double> offeredRps() {
    return workload
        .rate()
        .map(Integer::doubleValue)
        .or(() -> median(round -> round.load().detail().flatMap(LoadDetail::offeredRps)));
  }

  /** Each successful round as a row of its own. They are kept, with their decoded percentiles. */
  List<Row> eachRound() {
    if (eachRound == null) {
      eachRound = succeeded().map(trial -> new Row(server, workload, List.of(trial))).toList();
    }
    return eachRound;
  }

  List<Readings> readings() {
    return measurements.stream().map(Readings::of).toList();
  }

  /** Empty unless every round has a histogram. */
  public Optional<Histograms> histograms() {
    return histograms;
  }

  /** Those of the successful answers alone. */
  Optional<Histograms> okHistograms() {
    return okHistograms;
  }

  private Optional<List<String>> ofEveryRound(Function<LoadResult, Optional<String>> histogram) {
    return Optional.of(
            measurements.stream().flatMap(round -> histogram.apply(round.load()).stream()).toList())
        .filter(all -> all.size() == rounds());
  }

  private Stream<Warning> firstOfEachKind() {

    Map<Warning.Kind, List<Warning>> byKind = new EnumMap<>(Warning.Kind.class);
    for (TrialResult trial : trials) {
      trial.warnings().stream().collect(groupingBy(Warning::kind)).forEach(byKind::putIfAbsent);
    }
    // Every fault is shown, not only the first.
    byKind.replaceAll((kind, all) -> kind == Warning.Kind.CONTRACT_FAULT ? all : all.subList(0, 1));
    if (byKind.containsKey(Warning.Kind.TOOL_SATURATED) && isFull() && !isLowerBound()) {
      // One odd round does not make a full server any faster.
      byKind.remove(Warning.Kind.TOOL_SATURATED);
    }
    return byKind.values().stream().flatMap(List::stream);
  }

  private boolean isShownByLimiter(Warning warning) {
    return warning.kind() == Warning.Kind.TOOL_SATURATED
        && isLimitedBy(Bottleneck.Kind.LOAD_TOOL_CPU);
  }

  public boolean isLimitedBy(Bottleneck.Kind kind) {
    return limiter().filter(limiter -> limiter.kind() == kind).isPresent();
  }

  List<Double> okRates() {
    return values(measurement -> Readings.of(measurement).okRps());
  }

  List<Double> values(Function<Measurement, Optional<? extends Number>> figure) {
    return measurements.stream()
        .flatMap(measurement -> figure.apply(measurement).stream())
        .map(Number::doubleValue)
        .toList();
  }

  private Stream<TrialResult> succeeded() {
    return trials.stream().filter(trial -> trial.status() == Status.OK);
  }
}
