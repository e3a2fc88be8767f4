package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.Status;
import dev.hellobench.report.Multiples;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.RowComparison;
import dev.hellobench.results.Series;
import dev.hellobench.stats.Multiple;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a comparison of collectors or heap sizes shows for one server: speed, pauses, and the effect
 * of the heap.
 */
record CollectorFindings(JvmRows all) {
  private static final Set<Collector> CONCURRENT =
      Set.of(Collector.CMS, Collector.G1, Collector.ZGC, Collector.SHENANDOAH);
  private static final double MUCH_OF_THE_GAP = 0.4;

  /** Empty unless the series compares collectors or heaps. A user's own server comes first. */
  static Optional<CollectorFindings> of(Series series, Plan plan) {
    if (series.axis() != Series.Axis.JVM) {
      return Optional.empty();
    }
    return series
        .rows()
        .map(Row::server)
        .distinct()
        .sorted(Comparator.comparing(server -> plan.server(server).own().isEmpty()))
        .map(
            server ->
                series.rowsOf(server).stream().filter(row -> row.status() == Status.OK).toList())
        .filter(
            rows ->
                rows.stream()
                        .map(row -> List.of(row.in(Dimension.COLLECTOR), row.in(Dimension.HEAP)))
                        .distinct()
                        .count()
                    > 1)
        .findFirst()
        .map(rows -> new CollectorFindings(new JvmRows(rows)));
  }

  /** Without {@code speeds}, only the pauses are judged. */
  List<Finding> findings(boolean speeds) {
    List<List<Row>> heaps = all.byHeap();
    List<Finding> found = new ArrayList<>();
    if (speeds) {
      Stream.of(heaps.get(0), heaps.get(heaps.size() - 1))
          .distinct()
          .filter(rows -> rows.size() > 1)
          .map(this::speed)
          .forEach(found::add);
    }
    pauses().ifPresent(found::add);
    if (speeds && heaps.size() > 1) {
      heapSize(heaps.get(0), heaps.get(heaps.size() - 1)).ifPresent(found::add);
    }
    oneCore().ifPresent(found::add);
    return found;
  }

  /** Where the load was the limit, the rates say nothing about the collectors. */
  private Figure figure() {
    boolean rateTells =
        all.rows().stream()
            .noneMatch(
                row -> row.isLowerBound() || row.workload().rate().isPresent() || row.showsAWait());
    boolean cpuIsKnown =
        all.rows().stream().allMatch(row -> Figure.CPU_US_PER_REQUEST.of(row).isPresent());
    return rateTells || !cpuIsKnown ? Figure.OK_RPS : Figure.CPU_US_PER_REQUEST;
  }

  private Multiple timesWorse(Row worse, Row better) {
    Figure figure = figure();
    return figure.lowerIsBetter()
        ? RowComparison.unpaired(figure, worse, better)
        : RowComparison.unpaired(figure, better, worse);
  }

  private Finding speed(List<Row> rows) {
    Figure figure = figure();
    Comparator<Row> lowestFirst = Comparator.comparing(row -> orZero(figure, row));
    List<Row> bestFirst =
        rows.stream()
            .sorted(figure.lowerIsBetter() ? lowestFirst : lowestFirst.reversed())
            .toList();
    Row best = bestFirst.get(0);
    List<Row> beaten =
        bestFirst.stream()
            .skip(1)
            .filter(row -> timesWorse(row, best).isClearlyAboveOne())
            .toList();
    String heap = JvmRows.heapOf(best);
    String where =
        heap.isEmpty() ? best.server() : tr("{0} with a heap of {1}", best.server(), heap);
    if (beaten.isEmpty()) {
      return Finding.of(
          where,
          bestFirst,
          List.of(
              tr(
                  "the collectors are too close to rank, at {0}.",
                  amount(Phrases.range(figure, rows)))));
    }
    List<String> close =
        bestFirst.stream().skip(1).filter(row -> !beaten.contains(row)).map(all::name).toList();
    String lead =
        close.isEmpty()
            ? tr("{0} is fastest, at {1}.", all.name(best), amount(figure.cell(best)))
            : tr(
                "{0} leads with {1}, too close to rank against {2}.",
                all.name(best), amount(figure.cell(best)), Phrases.and(close));
    Row worst = beaten.get(beaten.size() - 1);
    String gap = tr("{0} is {1}", all.name(worst), timesSlower(worst, best));
    return Finding.of(
        where, List.of(best, worst), List.of(lead, Phrases.because(gap, reason(worst, best))));
  }

  private String amount(String value) {
    return figure() == Figure.OK_RPS
        ? tr("{0} requests per second", value)
        : tr("{0} µs of CPU time per request", value);
  }

  private String timesSlower(Row worse, Row better) {
    Multiple ratio = timesWorse(worse, better);
    return Multiples.withInterval(
        tr("slower by a factor of {0}", Multiples.number(ratio.value())), ratio);
  }

  private Optional<String> reason(Row worse, Row better) {
    Figure paused = Figure.GC_PAUSE_PCT;
    if (paused.of(worse).isEmpty() || paused.of(better).isEmpty()) {
      return Optional.empty();
    }
    double lostPercent = 100 * (1 - 1 / timesWorse(worse, better).value());
    if (orZero(paused, worse) - orZero(paused, better) >= MUCH_OF_THE_GAP * lostPercent) {
      return Optional.of(
          tr(
              "it is paused for {0}% of the time, against {1}%",
              paused.cell(worse), paused.cell(better)));
    }
    Figure cpu = Figure.CPU_US_PER_REQUEST;
    boolean concurrent = JvmRows.jvmOf(worse).collector().filter(CONCURRENT::contains).isPresent();
    if (concurrent && orZero(cpu, worse) > orZero(cpu, better)) {
      return Optional.of(
          tr(
              "it is paused for only {0}% of the time, but it collects while the server runs, so a"
                  + " request needs {1} µs of CPU time, against {2}",
              paused.cell(worse), cpu.cell(worse), cpu.cell(better)));
    }
    return Optional.empty();
  }

  private Optional<Finding> pauses() {
    Figure longest = Figure.GC_PAUSE_MAX_MS;
    List<Row> rows =
        all.rows().stream()
            .filter(row -> longest.of(row).isPresent())
            .sorted(Comparator.comparing(row -> orZero(longest, row)))
            .toList();
    if (rows.size() < 2) {
      return Optional.empty();
    }
    Row least = rows.get(0);
    Row most = rows.get(rows.size() - 1);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        tr(
            "{0} has the shortest pauses, at most {1} ms.",
            all.nameWithHeap(least), longest.cell(least)));
    sentences.add(
        Phrases.because(
            tr("{0} stops the server for up to {1} ms", all.nameWithHeap(most), longest.cell(most)),
            Optional.of(tr("it needs full collections"))
                .filter(any -> orZero(Figure.FULL_GC_MS, most) >= orZero(longest, most))));
    rows.stream()
        .filter(row -> orZero(Figure.ALLOCATION_STALLS, row) > 0)
        .max(Comparator.comparing(row -> orZero(Figure.ALLOCATION_STALLS, row)))
        .ifPresent(
            row ->
                sentences.add(
                    tr(
                        "But {0} cannot keep up: its threads waited {1} times for free memory, and"
                            + " its p99 latency is {2} ms.",
                        all.nameWithHeap(row),
                        Figure.ALLOCATION_STALLS.cell(row),
                        Figure.P99_MS.cell(row))));
    return Optional.of(Finding.of(tr("Pauses"), List.of(least, most), sentences));
  }

  /** The collector to which the size matters most. */
  private Optional<Finding> heapSize(List<Row> small, List<Row> large) {
    List<List<Row>> pairs =
        small.stream()
            .flatMap(
                one ->
                    large.stream()
                        .filter(other -> all.name(other).equals(all.name(one)))
                        .map(other -> List.of(one, other)))
            .toList();
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    String less = JvmRows.heapOf(small.get(0));
    String more = JvmRows.heapOf(large.get(0));
    Function<List<Row>, Multiple> loss = pair -> timesWorse(pair.get(0), pair.get(1));
    Optional<List<Row>> most =
        pairs.stream()
            .filter(pair -> loss.apply(pair).isClearlyAboveOne())
            .max(Comparator.comparing(loss.andThen(Multiple::value)));
    if (most.isEmpty()) {
      return Optional.of(
          Finding.of(
              tr("Heap size"),
              pairs.get(0),
              List.of(tr("no collector is clearly faster with {0} than with {1}.", more, less))));
    }
    Row tight = most.get().get(0);
    Row roomy = most.get().get(1);
    String statement =
        tr(
            "{0} needs the larger heap most. With {1} in place of {2}, it is {3}",
            all.name(tight), less, more, timesSlower(tight, roomy));
    Optional<String> why =
        Optional.of(
                tr(
                    "it pauses {0} times in a round, against {1}",
                    Figure.GC_PAUSES.cell(tight), Figure.GC_PAUSES.cell(roomy)))
            .filter(any -> orZero(Figure.GC_PAUSES, tight) > orZero(Figure.GC_PAUSES, roomy));
    return Optional.of(
        Finding.of(tr("Heap size"), most.get(), List.of(Phrases.because(statement, why))));
  }

  private Optional<Finding> oneCore() {
    List<Row> rows =
        all.rows().stream()
            .filter(
                row ->
                    JvmRows.jvmOf(row)
                        .collector()
                        .filter(
                            collector ->
                                collector != Collector.SERIAL && collector != Collector.EPSILON)
                        .isPresent())
            .filter(
                row ->
                    row.measurements().stream()
                        .flatMap(round -> round.setting().stream())
                        .anyMatch(setting -> setting.serverCores() == 1))
            .toList();
    return Optional.of(rows)
        .filter(some -> !some.isEmpty())
        .map(
            some ->
                Finding.of(
                    tr("One core"),
                    some,
                    List.of(
                        tr(
                            "the server had only one core, which is not a fair trial of {0}. Only"
                                + " Serial is made for that. Repeat the run with --no-pin, or on a"
                                + " machine with more cores.",
                            Phrases.and(some.stream().map(all::name).distinct().toList())))));
  }
}
