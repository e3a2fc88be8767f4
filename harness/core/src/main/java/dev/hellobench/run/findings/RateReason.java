package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Numbers;
import java.util.Optional;

/** What the evidence shows of why one row serves fewer requests, or takes longer, than another. */
final class RateReason {
  private static final double AS_PREDICTED_PERCENT = 10;
  private static final double BUSY_PERCENT = 50;

  private RateReason() {}

  /**
   * A clause about the slow row. Empty if the run shows no cause.
   *
   * @param fastName what the clause calls the other row
   */
  static Optional<String> of(Row slow, Row fast, String fastName) {
    Optional<String> wait = loneMillis(slow).filter(any -> slow.showsAWait());
    if (wait.isPresent() && !fast.showsAWait() && loneMillis(fast).isPresent()) {
      return Optional.of(
          tr("its requests wait {0} ms each, and those of {1} do not wait", wait.get(), fastName));
    }
    if (wait.isPresent() && isCappedByThreads(slow)) {
      return Optional.of(
          orZero(Figure.WAITING_AT_ONCE, slow) == 1
              ? tr("each request holds its only thread for {0} ms", wait.get())
              : tr(
                  "each request holds one of its {0} threads for {1} ms",
                  Figure.WAITING_AT_ONCE.cell(slow), wait.get()));
    }
    if (slow.isLimitedBy(Bottleneck.Kind.SERVER_CONCURRENCY)) {
      return Optional.of(
          tr("something inside it, such as a pool or a lock, lets in only some requests at once"));
    }
    return cpu(slow, fast, fastName);
  }

  private static Optional<String> cpu(Row slow, Row fast, String fastName) {
    boolean waits = slow.showsAWait();
    // CPU time explains a rate only where the CPU was busy, or where a handshake was added.
    boolean busy =
        slow.isLimitedBy(Bottleneck.Kind.SERVER_CPU)
            || slow.isLimitedBy(Bottleneck.Kind.GC)
            || (!waits
                && !slow.isLowerBound()
                && orZero(Figure.SERVER_BUSY_PCT, slow) >= BUSY_PERCENT);
    // Two tools send different requests, so the server's costs do not tell the cause.
    boolean sameTool = slow.workload().tool().equals(fast.workload().tool());
    return CostReason.of(slow, fast, fastName)
        .filter(
            cost -> (busy && sameTool) || (cost.kind() == CostReason.Kind.CONNECTIONS && !waits))
        .map(CostReason::text)
        .or(
            () ->
                Optional.of(tr("its CPU is full"))
                    .filter(any -> sameTool && slow.isLimitedBy(Bottleneck.Kind.SERVER_CPU)));
  }

  /** Whether it has fewer threads than clients, and Little's law gives its rate from those. */
  static boolean isCappedByThreads(Row row) {
    return Figure.WAITING_AT_ONCE
            .of(row)
            .filter(threads -> threads < row.workload().connections())
            .isPresent()
        && (row.isLimitedBy(Bottleneck.Kind.WORKER_THREADS)
            || Math.abs(orZero(Figure.OF_PREDICTED_PCT, row) - 100) <= AS_PREDICTED_PERCENT);
  }

  /** How long a request took on the idle server. */
  static Optional<String> loneMillis(Row row) {
    return row.median(round -> round.loneRequest().map(Durations::inSeconds))
        .map(seconds -> Numbers.forPeople(1000 * seconds));
  }
}
