package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import java.util.Locale;
import java.util.Optional;

/** What the evidence shows of why one row needs more CPU time per request than another. */
record CostReason(Kind kind, String text) {
  // A difference in threads started or in switches counts from this many per request.
  private static final double THREADS = 0.5;
  private static final double SWITCHES = 0.3;
  private static final double FAR_MORE = 3;
  private static final double BYTES = 1000;
  private static final double MUCH_OF_THE_GAP = 0.4;

  /** In the order in which they are tried. */
  enum Kind {
    CONNECTIONS,
    THREAD_STARTS,
    COLLECTIONS,
    ALLOCATION,
    SWITCHES,
    /** No cause shows, only where the time went. */
    PLACE
  }

  /**
   * A clause about the costly row. Empty unless that one is known to need more.
   *
   * @param cheapName what the clause calls the other row
   */
  static Optional<CostReason> of(Row costly, Row cheap, String cheapName) {
    Pair pair = new Pair(costly, cheap, cheapName);
    if (pair.extra(Figure.CPU_US_PER_REQUEST) <= 0) {
      return Optional.empty();
    }
    return pair.connections()
        .or(pair::threadStarts)
        .or(pair::collections)
        .or(pair::allocation)
        .or(pair::switches)
        .or(pair::place);
  }

  static Optional<CostReason> threadStarts(Row costly, Row cheap) {
    return new Pair(costly, cheap, cheap.server()).threadStarts();
  }

  private record Pair(Row costly, Row cheap, String cheapName) {
    Optional<CostReason> connections() {
      return when(
          costly.closesConnections() && cheap.connectionsReused().orElse(false),
          Kind.CONNECTIONS,
          tr("it has a new connection for each request, where {0} keeps them alive", cheapName));
    }

    Optional<CostReason> threadStarts() {
      Figure started = Figure.THREADS_STARTED_PER_REQUEST;
      return when(
          isFarMore(started, THREADS),
          Kind.THREAD_STARTS,
          tr("it starts a thread {0}", howOften(orZero(started, costly))));
    }

    Optional<CostReason> collections() {
      return when(
          costly.isLimitedBy(Bottleneck.Kind.GC) && !cheap.isLimitedBy(Bottleneck.Kind.GC),
          Kind.COLLECTIONS,
          tr(
              "garbage collection pauses it for {0} ms in each round",
              Figure.GC_PAUSE_MS.cell(costly)));
    }

    Optional<CostReason> allocation() {
      Figure user = Figure.USER_CPU_US_PER_REQUEST;
      Figure bytes = Figure.ALLOC_BYTES_PER_REQUEST;
      return when(
          explainsMuch(user) && isFarMore(bytes, BYTES),
          Kind.ALLOCATION,
          tr(
              "it spends {0} µs in user code and allocates {1} bytes per request, against {2} µs"
                  + " and {3} bytes",
              user.cell(costly), bytes.cell(costly), user.cell(cheap), bytes.cell(cheap)));
    }

    /** A switch is the kernel's work, so it explains nothing unless kernel time grew too. */
    Optional<CostReason> switches() {
      Figure switches = Figure.CONTEXT_SWITCHES_PER_REQUEST;
      return when(
          explainsMuch(Figure.KERNEL_CPU_US_PER_REQUEST) && isFarMore(switches, SWITCHES),
          Kind.SWITCHES,
          tr(
              "it switches threads {0}, where {1} does so {2}",
              howOften(orZero(switches, costly)), cheapName, howOften(orZero(switches, cheap))));
    }

    Optional<CostReason> place() {
      Figure user = Figure.USER_CPU_US_PER_REQUEST;
      Figure kernel = Figure.KERNEL_CPU_US_PER_REQUEST;
      return when(
          Math.max(extra(user), extra(kernel)) > 0,
          Kind.PLACE,
          extra(user) > extra(kernel)
              ? tr(
                  "most of the extra time is in user code, {0} µs against {1}",
                  user.cell(costly), user.cell(cheap))
              : tr(
                  "most of the extra time is in the kernel, {0} µs against {1}",
                  kernel.cell(costly), kernel.cell(cheap)));
    }

    /** Zero unless both rows have the figure. */
    double extra(Figure figure) {
      return figure
          .of(costly)
          .flatMap(more -> figure.of(cheap).map(less -> more - less))
          .orElse(0.0);
    }

    private boolean isFarMore(Figure figure, double leastExtra) {
      return extra(figure) >= leastExtra
          && orZero(figure, costly) >= FAR_MORE * orZero(figure, cheap);
    }

    private boolean explainsMuch(Figure part) {
      return extra(part) >= MUCH_OF_THE_GAP * extra(Figure.CPU_US_PER_REQUEST);
    }
  }

  private static Optional<CostReason> when(boolean shown, Kind kind, String text) {
    return shown ? Optional.of(new CostReason(kind, text)) : Optional.empty();
  }

  private static String howOften(double perRequest) {
    if (perRequest < 0.001) {
      return tr("almost never");
    }
    if (perRequest <= 0.5) {
      return tr("once in {0} requests", Math.round(1 / perRequest));
    }
    return Math.abs(perRequest - 1) < 0.1
        ? tr("once per request")
        : tr("{0} times per request", String.format(Locale.ROOT, "%.1f", perRequest));
  }
}
