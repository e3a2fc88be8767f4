package dev.hellobench.importer.read.jmeter;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.jmeter.CsvCells;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.Numeral;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The layout of one of JMeter's tables with a row for each sampler.
 *
 * @param delimiter a space if the table was copied from a screen
 * @param headings empty if it was saved without its header
 */
record AggregateTable(
    char delimiter, int width, Map<AggregateColumn, Integer> places, List<String> headings) {
  private static final Pattern ERROR_COLUMN = Pattern.compile("%|率|(?i:error)");
  private static final Pattern SPACE_WITHIN_A_HEADING =
      Pattern.compile("(?<=#|Received|Sent|接收|发送) | (?=%|Line|Dev|Bytes|pct|百分位)");
  private static final List<AggregateColumn> NEEDED =
      List.of(
          AggregateColumn.SAMPLES,
          AggregateColumn.MEAN,
          AggregateColumn.ERRORS,
          AggregateColumn.RATE);

  /** The table that this line begins, as its header or else as a row of the usual columns. */
  static Optional<AggregateTable> startingWith(SavedLine line) {
    if (!ERROR_COLUMN.matcher(line.cells()).find()) {
      return Optional.empty();
    }
    for (char delimiter : CsvCells.DELIMITERS) {
      List<String> cells = CsvCells.of(line.cells(), delimiter).orElse(List.of());
      Optional<AggregateTable> table =
          withHeader(cells, delimiter).or(() -> withoutHeader(line, cells.size(), delimiter));
      if (table.isPresent()) {
        return table;
      }
    }
    return withHeader(words(SPACE_WITHIN_A_HEADING.matcher(line.cells()).replaceAll("")), ' ');
  }

  private static Optional<AggregateTable> withHeader(List<String> headings, char delimiter) {
    Map<AggregateColumn, Integer> places =
        headings.size() < NEEDED.size() ? Map.of() : AggregateColumn.in(headings);
    if (!places.keySet().containsAll(NEEDED)) {
      return Optional.empty();
    }
    return Optional.of(
        new AggregateTable(delimiter, filled(headings), places, List.copyOf(headings)));
  }

  private static Optional<AggregateTable> withoutHeader(SavedLine line, int width, char delimiter) {
    if (width != AggregateColumn.USUAL.size()) {
      return Optional.empty();
    }
    AggregateTable table =
        new AggregateTable(delimiter, width, AggregateColumn.in(AggregateColumn.USUAL), List.of());
    return table
        .row(line)
        .filter(row -> row.cell(AggregateColumn.ERRORS).endsWith("%"))
        .map(any -> table);
  }

  /** Empty if the line does not fill the columns with figures. */
  Optional<AggregateRow> row(SavedLine line) {
    List<String> cells = cells(line);
    if (filled(cells) != width) {
      return Optional.empty();
    }
    return Optional.of(new AggregateRow(line.number(), places, List.copyOf(cells)))
        .filter(AggregateRow::hasFigures);
  }

  boolean hasHeader() {
    return !headings.isEmpty();
  }

  /** Tables with JMeter's keys as headings have the error rate as a fraction. */
  boolean hasFractions() {
    return headings.contains("aggregate_report_error%");
  }

  /** The CSV header for the stored copy. It names only the label and the columns with figures. */
  Line header(int line, AggregateRow row) {
    IntPredicate isNamed = place -> places.containsValue(place) || isKept(row.all().get(place));
    return csv(line, place -> isNamed.test(place) ? headings.get(place) : "-");
  }

  private static boolean isKept(String cell) {
    return cell.isEmpty() || AggregateRow.isFigure(cell);
  }

  /** The CSV row for the stored copy: its label and its figures, but no remarks. */
  Line asRead(AggregateRow row) {
    List<String> cells = row.all().stream().map(cell -> isKept(cell) ? cell : "-").toList();
    int label = places.getOrDefault(AggregateColumn.LABEL, -1);
    return csv(
        row.line(),
        place -> place == label ? Masking.text(row.all().get(place)) : cells.get(place));
  }

  private Line csv(int line, IntFunction<String> cellAt) {
    Stream<String> cells = IntStream.range(0, width).mapToObj(cellAt);
    return new Line(line, cells.map(StringEscapeUtils::escapeCsv).collect(joining(",")));
  }

  boolean beginsLikeARow(SavedLine line) {
    List<String> cells = cells(line);
    int samples = requireNonNull(places.get(AggregateColumn.SAMPLES));
    return cells.size() > samples && new Numeral(cells.get(samples)).whole().isPresent();
  }

  private List<String> cells(SavedLine line) {
    if (delimiter != ' ') {
      return CsvCells.of(line.cells(), delimiter).orElse(List.of());
    }
    // Only the label, which comes first, can have spaces of its own.
    List<String> words = words(line.cells());
    int ofLabel = Math.min(words.size(), Math.max(1, words.size() - width + 1));
    return Stream.concat(
            Stream.of(String.join(" ", words.subList(0, ofLabel))), words.stream().skip(ofLabel))
        .toList();
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\h+", -1));
  }

  /** The number of cells, without the empty ones that a spreadsheet leaves at the end. */
  private static int filled(List<String> cells) {
    int count = cells.size();
    while (count > 0 && cells.get(count - 1).isEmpty()) {
      count--;
    }
    return count;
  }
}
