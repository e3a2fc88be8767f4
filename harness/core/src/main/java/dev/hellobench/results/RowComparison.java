package dev.hellobench.results;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Multiple;
import dev.hellobench.stats.Ratios;
import dev.hellobench.stats.RoundModel;
import dev.hellobench.stats.RoundModel.Reading;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares some rows of one workload by one figure, within their rounds. */
public final class RowComparison {
  // Released runs do not store the step of their CPU clock. It was this at most.
  private static final Duration COARSEST_CLOCK = Duration.ofMillis(16);

  private static final double RISK_ON_EACH_SIDE = 0.025;

  /**
   * A row that has the figure.
   *
   * @param value its figure over all rounds
   * @param resolution the factor by which the instrument may be off
   */
  private record Entry(int place, double value, double resolution) {}

  private final Map<String, Entry> entries = new HashMap<>();
  private final Optional<RoundModel> model;

  /**
   * A row is left out unless its figure is above zero in every round.
   *
   * @param ofTheWorkload all its rows, among which are the reference servers of its groups
   */
  public RowComparison(Figure figure, List<Row> rows, List<Row> ofTheWorkload) {
    List<Row> compared = new ArrayList<>();
    List<List<Reading>> readings = new ArrayList<>();
    for (Row row : rows) {
      List<Reading> own = readings(figure, row, ofTheWorkload);
      if (!own.isEmpty() && own.stream().allMatch(reading -> reading.value() > 0)) {
        compared.add(row);
        readings.add(own);
      }
    }
    model = readings.isEmpty() ? Optional.empty() : Optional.of(new RoundModel(readings));
    for (int place = 0; place < compared.size(); place++) {
      Row row = compared.get(place);
      double value =
          figure == Figure.CPU_US_PER_REQUEST
              ? Numbers.forScripts(model.orElseThrow().level(place)).doubleValue()
              : figure.kind() == Figure.Kind.LATENCY
                  ? figure.of(row).orElseThrow()
                  : Medians.of(readings.get(place).stream().map(Reading::value).toList())
                      .orElseThrow();
      double error =
          row.eachRound().stream().mapToDouble(round -> error(figure, round)).average().orElse(0);
      entries.put(row.server(), new Entry(place, value, 1 + error));
    }
  }

  /**
   * The 95% interval of one ratio that was chosen before the run, from the rounds that both rows
   * have. Empty unless there are two such rounds, and the figure is above zero in all of them.
   */
  public static Optional<Interval> ofOnePair(
      Figure figure, Row first, Row second, List<Row> ofTheWorkload) {
    List<Reading> below = readings(figure, second, ofTheWorkload);
    List<Double> ratios = new ArrayList<>();
    for (Reading above : readings(figure, first, ofTheWorkload)) {
      below.stream()
          .filter(other -> other.round() == above.round())
          .findFirst()
          .ifPresent(other -> ratios.add(above.value() / other.value()));
    }
    return ratios.size() > 1
            && ratios.stream().allMatch(ratio -> ratio > 0 && Double.isFinite(ratio))
        ? Optional.of(Ratios.of(ratios, 0).interval(RISK_ON_EACH_SIDE, RISK_ON_EACH_SIDE))
        : Optional.empty();
  }

  /**
   * The first row's figure divided by the second one's. They did not take turns, so their rounds
   * are not paired.
   */
  public static Multiple unpaired(Figure figure, Row first, Row second) {
    List<Double> above = figure.eachRound(first);
    List<Double> below = figure.eachRound(second);
    double value = figure.of(first).orElse(0.0) / figure.of(second).orElse(0.0);
    return new Multiple(
        value,
        Math.min(above.size(), below.size()) < 2
            ? Optional.empty()
            : Optional.of(Interval.ofRatio(above, below, 0).including(value)));
  }

  /** The row's figure as it is compared. Empty if the row is left out. */
  public Optional<Double> value(Row row) {
    return entry(row).map(Entry::value);
  }

  public boolean hasIntervals() {
    return model.filter(RoundModel::hasIntervals).isPresent();
  }

  /** The first row's figure divided by the second one's. */
  public Optional<Multiple> ratio(Row first, Row second) {
    return entry(first).flatMap(above -> entry(second).map(below -> ratio(above, below)));
  }

  /** Whether neither noise nor the instrument explains that the first row's figure is higher. */
  public boolean isClearlyHigher(Row first, Row second) {
    return entry(first)
        .flatMap(above -> entry(second).map(below -> isClearlyHigher(above, below)))
        .orElse(false);
  }

  private boolean isClearlyHigher(Entry above, Entry below) {
    Multiple ratio = ratio(above, below);
    double atLeast = ratio.value() / (above.resolution() * below.resolution());
    return new Multiple(atLeast, ratio.interval()).isClearlyAboveOne();
  }

  private Multiple ratio(Entry above, Entry below) {
    double value = above.value() / below.value();
    Optional<Interval> interval = model.orElseThrow().interval(above.place(), below.place());
    if (above.place() == below.place()) {
      return new Multiple(1, interval.map(any -> new Interval(1, 1)));
    }
    // A ratio of medians can lie outside the interval, which is one of geometric means.
    return new Multiple(
        value,
        interval.map(
            ends -> ends.widened(above.resolution() * below.resolution()).including(value)));
  }

  private Optional<Entry> entry(Row row) {
    return Optional.ofNullable(entries.get(row.server()));
  }

  private static List<Reading> readings(Figure figure, Row row, List<Row> ofTheWorkload) {
    return row.eachRound().stream()
        .flatMap(round -> reading(figure, round, ofTheWorkload).stream())
        .toList();
  }

  private static Optional<Reading> reading(Figure figure, Row round, List<Row> ofTheWorkload) {
    TrialResult trial = round.trials().get(0);
    double scale = groupScale(figure, trial, ofTheWorkload).orElse(1.0);
    return figure.of(round).map(value -> new Reading(trial.trial().round(), value * scale));
  }

  /** Takes out the change in the machine's speed between the groups of a round. */
  private static Optional<Double> groupScale(Figure figure, TrialResult trial, List<Row> rows) {
    if (trial.reference().isEmpty()) {
      return Optional.empty();
    }
    TrialResult.Reference reference = trial.reference().get();
    Optional<Double> inThisGroup =
        switch (figure) {
          case CPU_US_PER_REQUEST -> reference.cpuMicrosPerRequest();
          case OK_RPS -> Optional.of(reference.okRps());
          default -> Optional.empty();
        };
    return rows.stream()
        .filter(row -> row.server().equals(reference.server()))
        .flatMap(row -> row.eachRound().stream())
        .filter(round -> round.trials().get(0).trial().round() == trial.trial().round())
        .findFirst()
        .flatMap(figure::of)
        .filter(own -> own > 0)
        .flatMap(own -> inThisGroup.filter(again -> again > 0).map(again -> own / again));
  }

  /** The share of one round's figure by which the instrument may be off. */
  private static double error(Figure figure, Row round) {
    Measurement measured = round.trials().get(0).measurement().orElseThrow();
    return switch (figure) {
      case CPU_US_PER_REQUEST -> measured.server().map(RowComparison::clockError).orElse(0.0);
      case OK_RPS -> 1.0 / Math.max(1, measured.load().ok());
      case OFFERED_RPS -> searchError(round);
      default -> 0;
    };
  }

  private static double clockError(ServerUse use) {
    long step = use.clockStep().orElse(COARSEST_CLOCK).toNanos();
    return (double) step / Math.max(1, Math.max(step, use.cpu().toNanos()));
  }

  /** The highest rate lies somewhere between the one that was held and the next that was not. */
  private static double searchError(Row round) {
    double held = Figure.OFFERED_RPS.of(round).orElse(Double.MAX_VALUE);
    return round.firstSweepSteps().stream()
        .filter(step -> step.rate() > held)
        .mapToDouble(step -> (step.rate() / held - 1) / 2)
        .min()
        .orElse(0);
  }
}
