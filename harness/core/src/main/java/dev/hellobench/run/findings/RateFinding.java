package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.report.Multiples;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Table;
import dev.hellobench.stats.Multiple;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Of a table that the rate decides: who keeps up, who falls behind, and why. */
record RateFinding(Table table, String where) {
  // Where requests wait, a smaller gap comes from timers and not from the model.
  private static final double BEHIND_IN_WAITING = 1.25;
  private static final int MOST_CAPPED_TO_NAME = 3;

  Finding finding() {
    List<Row> rows = table.compared();
    Row best = rows.get(0);
    List<Row> behind = rows.stream().filter(this::isBehind).toList();
    List<Row> ahead = rows.stream().filter(row -> !behind.contains(row)).toList();
    if (behind.isEmpty()) {
      return Finding.of(where, rows, List.of(Phrases.because(lead(ahead), sharedLimit(rows))));
    }
    Row worst = behind.get(behind.size() - 1);
    Multiple gap = table.timesBest(worst).orElseThrow();
    String size =
        tr(
            "{0} reaches only {1}, and is {2}",
            worst.server(),
            table.figure().cell(worst),
            Multiples.withInterval(
                tr("{0} times slower than {1}", Multiples.number(gap.value()), best.server()),
                gap));
    List<String> sentences = new ArrayList<>();
    sentences.add(tr("{0}.", lead(ahead)));
    sentences.add(Phrases.because(size, RateReason.of(worst, best, best.server())));
    List<Row> capped =
        behind.stream()
            .filter(row -> !row.equals(worst) && RateReason.isCappedByThreads(row))
            .limit(MOST_CAPPED_TO_NAME)
            .toList();
    alsoCapped(capped).ifPresent(sentences::add);
    leftWaiting(behind).ifPresent(sentences::add);
    return Finding.of(
        where, Stream.of(List.of(best, worst), capped).flatMap(List::stream).toList(), sentences);
  }

  /** The rows that serve about as many requests as the best. */
  List<Row> keepingUp() {
    return table.compared().stream().filter(row -> !isBehind(row)).toList();
  }

  private boolean isBehind(Row row) {
    double times = table.timesBest(row).orElseThrow().value();
    return (!table.waits() || times > BEHIND_IN_WAITING)
        && table.beats(table.compared().get(0), row);
  }

  private String lead(List<Row> ahead) {
    String rates = Phrases.range(table.figure(), ahead);
    String rate =
        ahead.stream().anyMatch(Row::isLowerBound)
            ? tr("{0} requests per second or more", rates)
            : tr("{0} requests per second", rates);
    return ahead.size() == 1
        ? tr("{0} serves {1}", ahead.get(0).server(), rate)
        : tr("{0} serve {1}", Phrases.servers(ahead), rate);
  }

  private static Optional<String> sharedLimit(List<Row> rows) {
    Row first = rows.get(0);
    if (rows.stream().allMatch(row -> row.isLimitedBy(Bottleneck.Kind.LOAD_TOOL_CPU))) {
      return Optional.of(tr("the load tool cannot send more"));
    }
    return RateReason.loneMillis(first)
        .filter(any -> first.showsAWait())
        .filter(
            any ->
                rows.stream().allMatch(row -> row.isLimitedBy(Bottleneck.Kind.OFFERED_CONCURRENCY)))
        .map(
            millis ->
                tr(
                    "each client waits {0} ms for an answer, so the number of clients is the limit",
                    millis));
  }

  private Optional<String> alsoCapped(List<Row> capped) {
    List<String> each =
        capped.stream()
            .map(
                row ->
                    tr(
                        "{0} at {1} (threads: {2})",
                        row.server(), table.figure().cell(row), Figure.WAITING_AT_ONCE.cell(row)))
            .toList();
    return each.isEmpty()
        ? Optional.empty()
        : Optional.of(tr("Too few threads also stop {0}.", Phrases.and(each)));
  }

  /** Only for clients that got no answer at all. Any closed loop ends with requests under way. */
  private static Optional<String> leftWaiting(List<Row> behind) {
    return behind.stream()
        .max(Comparator.comparing(row -> orZero(Figure.NEVER_SERVED, row)))
        .filter(row -> orZero(Figure.NEVER_SERVED, row) > 0)
        .map(
            row ->
                tr(
                    "{0} left {1} of {2} clients without any answer.",
                    row.server(),
                    Figure.NEVER_SERVED.cell(row),
                    Numbers.forPeople(row.workload().connections())));
  }
}
