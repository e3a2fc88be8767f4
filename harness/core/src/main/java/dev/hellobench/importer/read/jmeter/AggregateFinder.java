package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.Finder;
import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.FoundResults.NoResultException;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.jmeter.SkippedLines;
import dev.hellobench.text.Message;
import dev.hellobench.text.NumberConvention;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds JMeter's aggregate and summary reports. A table's result is its total, or else each row.
 */
public final class AggregateFinder implements Finder {
  /** A whole table, with the warnings about it. */
  private record Found(
      AggregateTable table,
      int firstLine,
      int lastLine,
      List<AggregateRow> rows,
      Optional<AggregateRow> total,
      List<Warning> notes) {
    List<Recording> read(NumberConvention numbers) throws NoResultException {
      all().forEach(row -> row.showTo(numbers));
      Optional<Integer> wholeShare =
          all().anyMatch(AggregateRow::showsPercentages)
              ? Optional.of(100)
              : Optional.of(1).filter(any -> table.hasFractions());
      AggregateRow.Context context = new AggregateRow.Context(numbers, wholeShare, notes);
      if (total.isPresent()) {
        // The other samplers' rows may be damaged, or trimmed away.
        boolean isOfOne = rows.size() == 1 && rows.get(0).hasSamplesOf(total.get());
        Optional<String> target = isOfOne ? label(rows.get(0)) : Optional.empty();
        return List.of(total.get().recording(firstLine, lastLine, target, context));
      }
      List<Recording> each = new ArrayList<>();
      for (AggregateRow row : rows) {
        each.add(row.recording(row.line(), row.line(), label(row), context));
      }
      return each;
    }

    List<Line> lines() {
      // A second run under the same header begins with a row.
      boolean beginsWithHeader = all().noneMatch(row -> row.line() == firstLine);
      return Stream.concat(
              all().limit(beginsWithHeader ? 1 : 0).map(row -> table.header(firstLine, row)),
              all().map(table::asRead))
          .toList();
    }

    private Stream<AggregateRow> all() {
      return Stream.concat(rows.stream(), total.stream());
    }
  }

  private final FoundResults results;
  private final List<AggregateRow> rows = new ArrayList<>();
  private @Nullable AggregateTable table;
  private @Nullable AggregateRow total;
  private SkippedLines gaps = new SkippedLines(0);
  private int firstLine;

  public AggregateFinder(FoundResults results) {
    this.results = results;
  }

  @Override
  public void see(SavedLine line) {
    if (table != null && take(table, line)) {
      return;
    }
    Optional<AggregateTable> next = AggregateTable.startingWith(line);
    if (next.isPresent() || line.isFence()) {
      finish();
    }
    if (next.isPresent()) {
      begin(next.get(), line);
    } else if (table != null) {
      gaps.other(line.asRow(), table.beginsLikeARow(line));
    }
  }

  private void begin(AggregateTable next, SavedLine line) {
    table = next;
    firstLine = line.number();
    gaps = new SkippedLines(firstLine);
    take(next, line);
  }

  private boolean take(AggregateTable open, SavedLine line) {
    Optional<AggregateRow> found = open.row(line);
    if (found.isEmpty()) {
      return false;
    }
    AggregateRow row = found.get();
    // Except on the dashboard, the total ends a run. The next run may use the same header.
    if (total != null
        && (row.isTotal() || (!rows.isEmpty() && rows.get(0).line() < total.line()))) {
      finish();
      begin(open, line);
      return true;
    }
    gaps.row(line.number());
    if (row.isTotal()) {
      total = row;
    } else {
      rows.add(row);
    }
    return true;
  }

  @Override
  public void finish() {
    if (table == null) {
      return;
    }
    List<Warning> notes = new ArrayList<>(ImportNote.about(gaps));
    if (!table.hasHeader()) {
      notes.add(ImportNote.COLUMNS_ASSUMED.at(firstLine));
    }
    if (total == null && rows.isEmpty()) {
      results.refuse(
          firstLine,
          Message.of(
              "this JMeter header has no complete row under it. Save the table again with 'Save"
                  + " Table Data'."));
    } else {
      if (rows.size() > 1) {
        notes.add(
            total != null
                ? ImportNote.MIXED_SAMPLERS.warning()
                : ImportNote.NO_TOTAL.at(gaps.lastRow()));
      }
      Optional<AggregateRow> sum = Optional.ofNullable(total);
      Found found = new Found(table, firstLine, gaps.lastRow(), List.copyOf(rows), sum, notes);
      results.add(found::read, found.lines());
    }
    rows.clear();
    table = null;
    total = null;
  }

  private static Optional<String> label(AggregateRow row) {
    return Optional.of(row.cell(AggregateColumn.LABEL)).filter(label -> !label.isEmpty());
  }
}
