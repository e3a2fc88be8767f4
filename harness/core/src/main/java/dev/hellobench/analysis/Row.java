package dev.hellobench.analysis;

import dev.hellobench.model.Durations;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Status;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.Warning;
import dev.hellobench.model.Workload;
import dev.hellobench.stats.Medians;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  public Optional<String> reason() {
    if (trials.isEmpty()) {
      return Optional.of("the run had not reached it.");
    }
    return firstWith(status()).flatMap(TrialResult::reason);
  }

  public int rounds() {
    return measurements().size();
  }

  public Optional<Boolean> connectionsReused() {
    return measurements().stream().map(Measurement::connectionsReused).reduce(Boolean::logicalAnd);
  }

  /** The first warning of each kind. */
  public List<Warning> warnings() {
    Map<Warning.Kind, Warning> byKind = new EnumMap<>(Warning.Kind.class);
    trials.forEach(
        trial -> trial.warnings().forEach(warning -> byKind.putIfAbsent(warning.kind(), warning)));
    return List.copyOf(byKind.values());
  }

  public Optional<Double> okRps() {
    return Medians.of(okRates());
  }

  /** The slowest round. One round alone says nothing of the spread. */
  public Optional<Double> okRpsLow() {
    return rounds() > 1 ? okRates().stream().min(Double::compare) : Optional.empty();
  }

  public Optional<Double> okRpsHigh() {
    return rounds() > 1 ? okRates().stream().max(Double::compare) : Optional.empty();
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

  private List<Double> okRates() {
    return values(measurement -> Optional.of(measurement.load().okRps()));
  }

  private List<Double> values(Function<Measurement, Optional<? extends Number>> figure) {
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
