package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.report.Multiples;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.stats.Multiple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Of a table that CPU time decides: who is cheapest, who needs more, and why. */
record CostFinding(Table table, String where) {
  private static final Figure CPU = Figure.CPU_US_PER_REQUEST;

  Finding finding() {
    List<Row> rows = table.compared();
    Row best = rows.get(0);
    List<Row> beaten = rows.stream().filter(row -> table.beats(best, row)).toList();
    if (beaten.isEmpty()) {
      String tie =
          tr(
              "{0} are too close to rank, at {1} µs of CPU time per request.",
              Phrases.servers(rows), Phrases.range(CPU, rows));
      return Finding.of(where, rows, List.of(tie));
    }
    List<Row> close = rows.stream().skip(1).filter(row -> !beaten.contains(row)).toList();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        close.isEmpty()
            ? tr(
                "{0} is cheapest, at {1} µs of CPU time per request.",
                best.server(), CPU.cell(best))
            : tr(
                "{0} needs {1} µs of CPU time per request, too close to rank against {2}.",
                best.server(), CPU.cell(best), Phrases.servers(close)));
    List<Row> contrasts = contrasts(best, beaten);
    for (Row row : contrasts) {
      Multiple times = table.timesBest(row).orElseThrow();
      // After another server's figure, "that" would be unclear.
      String amount =
          sentences.size() == 1
              ? Phrases.timesThat(times)
              : Multiples.withInterval(
                  tr("{0} times as much as {1}", Multiples.number(times.value()), best.server()),
                  times);
      String size = tr("{0} needs {1}", row.server(), amount);
      sentences.add(Phrases.because(size, reason(row, best).map(CostReason::text)));
    }
    return Finding.of(
        where, Stream.concat(Stream.of(best), contrasts.stream()).toList(), sentences);
  }

  /** The costliest row, and before it one that shows another cause, if there is one. */
  private static List<Row> contrasts(Row best, List<Row> beaten) {
    Row costliest = beaten.get(beaten.size() - 1);
    CostReason.Kind itsKind = kind(costliest, best);
    // Of two causes, one in the use of threads says more about a model than its garbage does.
    Optional<Row> other =
        Stream.of(
                CostReason.Kind.THREAD_STARTS,
                CostReason.Kind.SWITCHES,
                CostReason.Kind.COLLECTIONS,
                CostReason.Kind.ALLOCATION)
            .filter(kind -> kind != itsKind)
            .flatMap(kind -> beaten.stream().filter(row -> kind(row, best) == kind))
            .findFirst();
    return Stream.concat(other.stream(), Stream.of(costliest)).toList();
  }

  private static CostReason.Kind kind(Row row, Row best) {
    return reason(row, best).map(CostReason::kind).orElse(CostReason.Kind.PLACE);
  }

  private static Optional<CostReason> reason(Row row, Row best) {
    return CostReason.of(row, best, best.server());
  }
}
