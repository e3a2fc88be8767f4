package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Status;
import dev.hellobench.report.Counts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.RowComparison;
import dev.hellobench.results.Series;
import dev.hellobench.results.Table;
import dev.hellobench.stats.Multiple;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What happens to the servers along a series: with more connections, a higher rate or another JVM.
 */
record SweepFinding(Series series) {
  // A rate has stopped growing once it is this near to its highest.
  private static final double LEVEL = 0.8;

  Optional<Finding> finding() {
    List<List<Row>> servers =
        series.sections().stream()
            .flatMap(section -> section.measured().stream())
            .map(Row::server)
            .distinct()
            .map(
                name ->
                    series.rowsOf(name).stream().filter(row -> row.status() == Status.OK).toList())
            .filter(rows -> rows.size() > 1)
            .toList();
    if (servers.isEmpty()) {
      return Optional.empty();
    }
    return switch (series.axis()) {
      case CONNECTIONS -> Optional.of(alongConnections(servers));
      case RATE -> alongRates(servers);
      case JVM -> alongJvms(servers);
    };
  }

  private Finding alongConnections(List<List<Row>> servers) {
    Comparator<List<Row>> byPeak = Comparator.comparing(rows -> rate(peak(rows)));
    List<Row> best = Collections.max(servers, byPeak);
    List<Row> worst = Collections.min(servers, byPeak);
    Row top = peak(best);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        tr(
            "{0} goes from {1} requests per second with {2} to {3} with {4}.",
            top.server(),
            Figure.OK_RPS.cell(best.get(0)),
            connections(best.get(0)),
            Figure.OK_RPS.cell(best.get(best.size() - 1)),
            connections(best.get(best.size() - 1))));
    Row level =
        worst.stream()
            .filter(row -> rate(row) >= LEVEL * rate(peak(worst)))
            .findFirst()
            .orElseThrow();
    Row last = worst.get(worst.size() - 1);
    if (level.equals(last) || last.isLowerBound()) {
      return Finding.of(where(top), List.of(top), sentences);
    }
    String stop =
        tr(
            "{0} gains little beyond {1}, and reaches {2} at most",
            last.server(), connections(level), Figure.OK_RPS.cell(peak(worst)));
    sentences.add(Phrases.because(stop, RateReason.of(last, top, top.server())));
    return Finding.of(where(top), List.of(top, last), sentences);
  }

  private Optional<Finding> alongRates(List<List<Row>> servers) {
    Comparator<Row> byRate = Comparator.comparing(row -> row.workload().rate().orElse(0));
    Optional<Row> top = servers.stream().flatMap(List::stream).filter(Row::heldItsRate).max(byRate);
    if (top.isEmpty()) {
      return Optional.empty();
    }
    Row best = top.get();
    List<Row> holding =
        servers.stream()
            .flatMap(List::stream)
            .filter(row -> row.heldItsRate() && byRate.compare(row, best) == 0)
            .toList();
    List<Row> named = new ArrayList<>(List.of(best));
    List<String> sentences = new ArrayList<>();
    sentences.add(
        tr(
            "the highest rate that was held is {0} requests per second, by {1}.",
            Figure.OFFERED_RPS.cell(best), Phrases.servers(holding)));
    servers.stream()
        .flatMap(List::stream)
        .filter(row -> !row.heldItsRate() && !row.isLowerBound())
        .min(byRate.thenComparing(SweepFinding::rate))
        .ifPresent(
            first -> {
              String miss =
                  tr(
                      "{0} falls behind at {1}, and answers {2}",
                      first.server(), Figure.OFFERED_RPS.cell(first), Figure.OK_RPS.cell(first));
              // A server is no evidence against itself.
              Row other = first.server().equals(best.server()) ? first : best;
              sentences.add(Phrases.because(miss, RateReason.of(first, other, best.server())));
              named.add(first);
            });
    return Optional.of(Finding.of(where(best), named, sentences));
  }

  /** The server to which the JVM matters most. */
  private Optional<Finding> alongJvms(List<List<Row>> servers) {
    boolean byCpu =
        series.sections().stream()
            .flatMap(section -> section.tables().stream())
            .allMatch(Table::lowerIsBetter);
    Figure figure = byCpu ? Figure.CPU_US_PER_REQUEST : Figure.OK_RPS;
    return servers.stream()
        .flatMap(rows -> extremes(figure, rows).stream())
        .max(Comparator.comparing(pair -> pair.ratio().value()))
        .map(PairFinding::finding);
  }

  private static Optional<PairFinding> extremes(Figure figure, List<Row> rows) {
    Comparator<Row> byFigure = Comparator.comparing(row -> orZero(figure, row));
    Row high = Collections.max(rows, byFigure);
    Row low = Collections.min(rows, byFigure);
    if (orZero(figure, low) == 0 || (figure == Figure.OK_RPS && low.isLowerBound())) {
      return Optional.empty();
    }
    return Optional.of(RowComparison.unpaired(figure, high, low))
        .filter(Multiple::isClearlyAboveOne)
        .map(ratio -> new PairFinding(figure, high, low, ratio));
  }

  private String where(Row row) {
    List<String> parts = new ArrayList<>(row.workload().part().stream().toList());
    parts.add(row.workload().scenario());
    row.workload().jvm().map(Jvm::describe).ifPresent(parts::add);
    String shared = Messages.clauses(parts);
    return series.axis() == Series.Axis.RATE
        ? tr("{0}, by offered rate", shared)
        : tr("{0}, by connections", shared);
  }

  private static Row peak(List<Row> rows) {
    return Collections.max(rows, Comparator.comparing(SweepFinding::rate));
  }

  private static double rate(Row row) {
    return orZero(Figure.OK_RPS, row);
  }

  private static Message connections(Row row) {
    return Counts.connections(row.workload().connections());
  }
}
