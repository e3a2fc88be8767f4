package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.RowComparison;
import dev.hellobench.results.Table;
import dev.hellobench.stats.Multiple;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What waiting clients cost in threads and memory, among the servers that keep up with them. */
record WaitingCostFinding(Table table, String where) {
  private static final double THREAD_FOR_EACH_CLIENT = 0.8;

  // With fewer, the memory is that of the framework and not of the waiting.
  private static final int FEWEST_CLIENTS = 200;

  /** Empty unless one of them has a thread for each client, and another has not. */
  Optional<Finding> finding() {
    List<Row> rows =
        new RateFinding(table, where)
            .keepingUp().stream()
                .filter(
                    row -> Figure.THREADS.of(row).isPresent() && Figure.RSS_MB.of(row).isPresent())
                .toList();
    if (rows.isEmpty() || rows.get(0).workload().connections() < FEWEST_CLIENTS) {
      return Optional.empty();
    }
    int clients = rows.get(0).workload().connections();
    Row most = Collections.max(rows, Comparator.comparing(row -> orZero(Figure.THREADS, row)));
    double fewEnough = orZero(Figure.THREADS, most) - THREAD_FOR_EACH_CLIENT * clients;
    return rows.stream()
        .filter(row -> orZero(Figure.THREADS, row) <= Math.min(fewEnough, clients))
        .min(Comparator.comparing(row -> orZero(Figure.RSS_MB, row)))
        .map(lean -> finding(lean, most, clients));
  }

  private Finding finding(Row lean, Row most, int clients) {
    RowComparison memory = table.comparisonBy(Figure.RSS_MB);
    String megabytes = Figure.RSS_MB.unit().withSuffix(orZero(Figure.RSS_MB, most));
    String size =
        memory
            .ratio(most, lean)
            .filter(Multiple::isClearlyAboveOne)
            .map(ratio -> Messages.clauses(List.of(megabytes, Phrases.timesThat(ratio))))
            .orElse(megabytes);
    return Finding.of(
        where,
        List.of(lean, most),
        List.of(
            tr(
                "{0} keeps {1} clients waiting with {2} threads and {3} MB of memory.",
                lean.server(),
                Numbers.forPeople(clients),
                Figure.THREADS.cell(lean),
                Figure.RSS_MB.cell(lean)),
            tr(
                "{0} needs {1}: it has {2} threads, one for each client.",
                most.server(), size, Figure.THREADS.cell(most))));
  }
}
