package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.PhasesResult;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.report.Multiples;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Of a table with phases: who came through best, who worst, and why. */
record PhasesFinding(Table table, Scenario scenario, String where) {
  private static final Figure CPU = Figure.CPU_US_PER_REQUEST;
  private static final double AS_LONG_AS_THE_SLOW_KIND = 0.5;

  /** Empty unless the pool held every server back, and none came off better for its model. */
  static Optional<String> poolIsTheLimit(Table table) {
    List<Row> rows = table.rows();
    if (rows.size() < 2
        || !rows.stream()
            .allMatch(
                row ->
                    row.phases().isPresent() && row.isLimitedBy(Bottleneck.Kind.UPSTREAM_POOL))) {
      return Optional.empty();
    }
    String pool = requireNonNull(rows.get(0).limiter().orElseThrow().evidence().get("pool"));
    List<Double> peaks =
        rows.stream()
            .flatMap(
                row ->
                    row
                        .median(round -> round.phasesResult().map(PhasesResult::highestOkRate))
                        .stream())
            .toList();
    String limit =
        tr(
            "the pool of {0} connections is the limit for every server, at {1} requests per"
                + " second.",
            pool, Phrases.range(peaks));
    boolean alike =
        rows.get(0).phases().flatMap(Phases::disturbance).isEmpty()
            && rows.stream()
                .allMatch(
                    row ->
                        table
                            .timesBest(row)
                            .filter(times -> times.value() < Criterion.LEAST_RATIO)
                            .isPresent());
    return Optional.of(
        alike
            ? Messages.sentences(
                List.of(limit, tr("The model makes no difference to the rate or to p99.")))
            : limit);
  }

  Finding finding() {
    List<Row> rows = table.compared();
    Row best = rows.get(0);
    Row worst = rows.get(rows.size() - 1);
    Figure figure = table.figure();
    List<String> sentences = new ArrayList<>(poolIsTheLimit(table).stream().toList());
    List<Row> named = new ArrayList<>(List.of(best));
    if (table.beats(best, worst)
        && table.timesBest(worst).orElseThrow().value() >= Criterion.LEAST_RATIO) {
      named.add(worst);
      sentences.add(tr("{0} has the best {1}, at {2}.", best.server(), title(), valueOf(best)));
      String size =
          Multiples.withInterval(
              tr(
                  "{0} has {1}, which is {2} times worse",
                  worst.server(),
                  valueOf(worst),
                  Multiples.number(table.timesBest(worst).orElseThrow().value())),
              table.timesBest(worst).orElseThrow());
      sentences.add(Phrases.because(size, reason(worst)));
    } else {
      sentences.add(
          tr(
              "The {0} is {1} for {2}.",
              title(),
              Phrases.range(figure, rows) + figure.unit().suffix(),
              Phrases.servers(rows)));
      costliest(named).ifPresent(sentences::add);
    }
    recoveries().ifPresent(sentences::add);
    return Finding.of(where, named, sentences);
  }

  private String title() {
    return switch (table.figure()) {
      case IN_TIME_PCT -> tr("share of successes in time");
      case FIRST_KIND_P99_MS -> tr("p99 for {0} requests", scenario.kinds().get(0).name());
      case P99_MS -> tr("p99 latency");
      default -> table.figure().title();
    };
  }

  private String valueOf(Row row) {
    return table.figure().unit().withSuffix(orZero(table.figure(), row));
  }

  private Optional<String> reason(Row row) {
    Measurement round = row.measurements().get(0);
    Optional<Integer> threads =
        round
            .setting()
            .flatMap(LoadSettings::heldThreads)
            .filter(count -> orZero(Figure.MOST_IN_FLIGHT, row) > count);
    if (threads.isPresent()) {
      return Optional.of(
          tr(
              "all its {0} threads were waiting, and further requests queued behind them",
              threads.get()));
    }
    if (row.servedOnlySome()) {
      return Optional.of(tr("{0}% of its requests failed", Figure.ERROR_PCT.cell(row)));
    }
    if (table.figure() == Figure.FIRST_KIND_P99_MS
        && row.phases().orElseThrow().stalledServices().isEmpty()) {
      double slowest =
          row.kinds().stream()
              .mapToDouble(kind -> kind.latency().percentileMillis(50).orElse(0.0))
              .max()
              .orElse(0);
      return Optional.of(
              tr(
                  "a quick request can wait for most of a slow one, which takes {0} ms",
                  Numbers.forPeople(slowest)))
          .filter(any -> orZero(table.figure(), row) >= AS_LONG_AS_THE_SLOW_KIND * slowest);
    }
    return row.limiter()
        .map(Bottleneck::kind)
        .filter(kind -> kind == Bottleneck.Kind.GC || kind == Bottleneck.Kind.SERVER_CPU)
        .map(kind -> tr("its limit was {0}", kind.cell()));
  }

  /** Where latency does not tell the servers apart, their cost may. Adds the two that it names. */
  private Optional<String> costliest(List<Row> named) {
    List<Row> rows =
        table.compared().stream()
            .filter(row -> CPU.of(row).isPresent())
            .sorted(Comparator.comparing(row -> orZero(CPU, row)))
            .toList();
    if (rows.isEmpty()
        || rows.get(0).phases().flatMap(Phases::disturbance).isPresent()
        || !table.beatsBy(CPU, rows.get(0), rows.get(rows.size() - 1))) {
      return Optional.empty();
    }
    Row cheap = rows.get(0);
    Row costly = rows.get(rows.size() - 1);
    named.clear();
    named.addAll(List.of(cheap, costly));
    String size =
        tr(
            "{0} needs {1}",
            costly.server(),
            Phrases.timesThat(table.comparisonBy(CPU).ratio(costly, cheap).orElseThrow()));
    return Optional.of(
        Messages.sentences(
            List.of(
                tr(
                    "{0} is cheapest, at {1} µs of CPU time per request.",
                    cheap.server(), CPU.cell(cheap)),
                Phrases.because(
                    size, CostReason.of(costly, cheap, cheap.server()).map(CostReason::text)))));
  }

  private Optional<String> recoveries() {
    List<Row> recovered =
        table.rows().stream().filter(row -> row.recovered().orElse(false)).toList();
    List<Row> stuck = table.rows().stream().filter(row -> !row.recovered().orElse(true)).toList();
    List<String> sentences = new ArrayList<>();
    if (!recovered.isEmpty()) {
      sentences.add(tr("Recovery takes {0} s.", Phrases.range(Figure.RECOVERY_S, recovered)));
    }
    if (!stuck.isEmpty()) {
      sentences.add(tr("{0} had not recovered when the load ended.", Phrases.servers(stuck)));
    }
    return Optional.of(Messages.sentences(sentences)).filter(text -> !text.isEmpty());
  }
}
