package dev.hellobench.run.findings;

import static dev.hellobench.run.findings.Phrases.orZero;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Jvm;
import dev.hellobench.report.Multiples;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Multiple;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Two rows that clearly differ in one figure, and why. They may stand in different tables.
 *
 * @param ratio the higher figure divided by the lower one
 */
record PairFinding(Figure figure, Row higher, Row lower, Multiple ratio) {
  private static final Set<Figure> OF_THE_COLLECTOR =
      Set.of(
          Figure.YOUNG_GCS,
          Figure.YOUNG_GC_MS,
          Figure.FULL_GCS,
          Figure.GC_PAUSES,
          Figure.GC_PAUSE_MS,
          Figure.ALLOC_BYTES_PER_REQUEST);
  private static final double MORE_GARBAGE = 1.5;

  /** From the first row's figure divided by the second one's, whichever is higher. */
  static PairFinding of(Figure figure, Row first, Row second, Multiple ratio) {
    return ratio.value() >= 1
        ? new PairFinding(figure, first, second, ratio)
        : new PairFinding(figure, second, first, ratio.inverse());
  }

  /** Figures that tell of the same thing have the same subject. */
  static Figure subjectOf(Figure figure) {
    if (OF_THE_COLLECTOR.contains(figure)) {
      return Figure.YOUNG_GCS;
    }
    return figure.kind() == Figure.Kind.HEADLINE || figure.kind() == Figure.Kind.LATENCY
        ? Figure.OK_RPS
        : figure;
  }

  private boolean isRate() {
    return figure.kind() == Figure.Kind.RATE || figure.kind() == Figure.Kind.HEADLINE;
  }

  /** The better row comes first, so that the reason follows the row that it is about. */
  Finding finding() {
    Row good = isRate() ? higher : lower;
    Row bad = isRate() ? lower : higher;
    String second =
        isRate()
            ? tr(
                "{0} reaches only {1}, and is {2}",
                name(bad, good),
                figure.cell(bad),
                Multiples.withInterval(
                    tr("{0} times slower", Multiples.number(ratio.value())), ratio))
            : tr(
                "For {0} it is {1}, or {2}",
                name(bad, good),
                figure.unit().withSuffix(orZero(figure, bad)),
                Phrases.timesThat(ratio));
    String first = tr("{0} {1}.", name(good, bad), statement(good));
    return Finding.of(
        where(), List.of(good, bad), List.of(first, Phrases.because(second, reason(bad, good))));
  }

  private String where() {
    String scenario = higher.workload().scenario();
    List<String> shared = new ArrayList<>();
    higher.workload().part().filter(any -> !differIn(Dimension.PART)).ifPresent(shared::add);
    if (!differIn(Dimension.SCENARIO)) {
      shared.add(scenario);
    }
    higher
        .workload()
        .jvm()
        .filter(jvm -> lower.workload().jvm().equals(Optional.of(jvm)))
        .map(Jvm::describe)
        .ifPresent(shared::add);
    return shared.isEmpty()
        ? Phrases.and(List.of(scenario, lower.workload().scenario()))
        : Messages.clauses(shared);
  }

  private boolean differIn(Dimension dimension) {
    return !higher.in(dimension).equals(lower.in(dimension));
  }

  /** Between parts, the part's name has to do. */
  private String name(Row row, Row other) {
    if (differIn(Dimension.PART)) {
      return tr("{0} ({1})", row.server(), row.workload().part().orElseThrow());
    }
    return new RowNames(List.of(row, other)).of(row);
  }

  private String statement(Row row) {
    String value = figure.cell(row);
    return switch (figure) {
      case OK_RPS, REPORTED_RPS -> tr("serves {0} requests per second", value);
      case CPU_US_PER_REQUEST -> tr("needs {0} µs of CPU time per request", value);
      case ALLOC_BYTES_PER_REQUEST -> tr("fills Eden with {0} bytes per request", value);
      case YOUNG_GCS ->
          orZero(figure, row) == 1
              ? tr("has 1 young collection in a round")
              : tr("has {0} young collections in a round", value);
      case MEAN_MS -> tr("answers in {0} ms on average", value);
      default -> tr("has {0} as its {1}", value, figure.heading());
    };
  }

  private Optional<String> reason(Row bad, Row good) {
    String goodName = name(good, bad);
    Figure subject = subjectOf(figure);
    if (subject == Figure.YOUNG_GCS) {
      return garbage(bad, good);
    }
    if (subject == Figure.OK_RPS) {
      return RateReason.of(bad, good, goodName);
    }
    return CostReason.of(bad, good, goodName)
        .filter(any -> figure == Figure.CPU_US_PER_REQUEST)
        .map(CostReason::text);
  }

  /** Collections come from the use of Eden, so each is told with the other. */
  private Optional<String> garbage(Row bad, Row good) {
    Figure eden = Figure.ALLOC_BYTES_PER_REQUEST;
    Figure count = Figure.YOUNG_GCS;
    List<String> clauses = new ArrayList<>();
    CostReason.threadStarts(bad, good).map(CostReason::text).ifPresent(clauses::add);
    if (figure != eden
        && eden.of(good).filter(less -> orZero(eden, bad) > MORE_GARBAGE * less).isPresent()) {
      clauses.add(
          tr(
              "it fills Eden with {0} bytes per request, against {1}",
              eden.cell(bad), eden.cell(good)));
    }
    if (figure == eden
        && count.of(good).filter(fewer -> orZero(count, bad) > fewer + 1).isPresent()) {
      clauses.add(
          tr(
              "it has {0} young collections in a round, against {1}",
              count.cell(bad), count.cell(good)));
    }
    return clauses.isEmpty() ? Optional.empty() : Optional.of(Phrases.and(clauses));
  }
}
