package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a waiting request costs in memory, and which servers cannot keep many of them. */
public record HoldFinding(Table table, String where) {
  private static final Figure KB = Figure.KB_PER_WAITING_REQUEST;
  private static final double NEARLY_FULL = 0.75;

  /** Empty if the server took the highest count in every round, with room to spare. */
  public static Optional<String> limitOf(Row row) {
    return row.measurements().stream()
        .flatMap(round -> round.held().stream())
        .filter(held -> held.limit().isPresent())
        .min(Comparator.comparing(held -> held.limit().orElseThrow()))
        .map(
            held -> {
              String limit = Numbers.forPeople(held.limit().orElseThrow());
              String most = Numbers.forPeople(held.mostWaiting());
              return held.heapFull()
                  ? tr(
                      "{0} runs out of memory between {1} and {2} waiting requests.",
                      row.server(), most, limit)
                  : tr(
                      "{0} stops answering between {1} and {2} waiting requests.",
                      row.server(), most, limit);
            })
        .or(() -> nearlyFull(row));
  }

  private static Optional<String> nearlyFull(Row row) {
    return row.median(round -> round.held().flatMap(HeldMemory::heapUse))
        .filter(use -> use >= NEARLY_FULL)
        .map(
            use ->
                tr(
                    "{0} still answers with {1} waiting requests, but they fill {2}% of its heap.",
                    row.server(), Figure.MOST_WAITING.cell(row), Numbers.percent(use)));
  }

  Finding finding() {
    List<Row> rows = table.compared();
    Row lean = rows.get(0);
    Row most = rows.get(rows.size() - 1);
    List<Row> named = new ArrayList<>(List.of(lean));
    List<String> sentences = new ArrayList<>();
    sentences.add(tr("{0} needs {1} KB for each waiting request.", lean.server(), KB.cell(lean)));
    if (table.beats(lean, most)) {
      named.add(most);
      String size =
          tr(
              "{0} needs {1}",
              most.server(), Phrases.timesThat(table.timesBest(most).orElseThrow()));
      sentences.add(
          Phrases.because(
              size,
              heapShare(most)
                  .map(share -> tr("{0}% of it is in the heap", Numbers.percent(share)))));
    }
    for (Row row : table.rows()) {
      limitOf(row)
          .ifPresent(
              sentence -> {
                sentences.add(sentence);
                named.add(row);
              });
    }
    return Finding.of(where, named.stream().distinct().toList(), sentences);
  }

  private static Optional<Double> heapShare(Row row) {
    return row.median(round -> round.held().flatMap(HeldMemory::heapShare));
  }
}
