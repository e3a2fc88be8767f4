package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.report.Column;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.run.store.RunRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The table of a section in which the floor was measured: each row as a multiple of it. */
record FloorMultiples(List<Row> rows, Function<Row, FloorMultiple> multiple) {
  static Optional<FloorMultiples> of(Section section, RunRecord record) {
    Function<Row, Optional<FloorMultiple>> multiple =
        row -> FloorMultiple.of(record.plan(), section, row);
    List<Row> rows =
        section.rows().stream()
            .filter(row -> multiple.apply(row).isPresent())
            .sorted(Comparator.comparing(row -> multiple.apply(row).orElseThrow().value()))
            .toList();
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new FloorMultiples(rows, multiple.andThen(Optional::orElseThrow)));
  }

  static String caption() {
    return tr("CPU a request, as a multiple of the floor's");
  }

  List<List<String>> grid(UnaryOperator<String> escape) {
    return Column.byServer(
        rows,
        escape,
        List.of(
            new Column(tr("x floor"), row -> hundredths(multiple.apply(row).value())),
            new Column(tr("95% interval"), this::interval)));
  }

  private String interval(Row row) {
    return multiple
        .apply(row)
        .range()
        .map(range -> tr("{0} to {1}", hundredths(range.low()), hundredths(range.high())))
        .orElse(Column.MISSING);
  }

  private static String hundredths(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
