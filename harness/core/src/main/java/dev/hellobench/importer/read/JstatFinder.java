package dev.hellobench.importer.read;

import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.probe.gc.GcSamples;
import dev.hellobench.measure.probe.gc.JstatReader;
import dev.hellobench.measure.probe.gc.JstatRow;
import dev.hellobench.text.Message;
import dev.hellobench.text.NumberConvention;
import dev.hellobench.text.Numeral;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds jstat's tables, and keeps only the first and the last row of each. */
final class JstatFinder implements Finder {
  private static final Pattern COMMAND = Pattern.compile("jstat(?:\\.exe)?\"?\\h+-");
  private static final List<String> RISING_COLUMNS = List.of("YGC", "FGC", "CGC", "Timestamp");
  private static final Pattern CELL = Pattern.compile("[^\\h;\"]++");

  private final FoundResults results;
  private final KeptLines kept;
  private final JstatReader reader = new JstatReader();
  private final List<Warning> notes = new ArrayList<>();
  private List<String> header = List.of();
  private @Nullable JstatRow first;
  private @Nullable JstatRow last;
  private int rows;
  private int firstLine;
  private int lastLine;
  private int headerLine;
  private int firstFragment;
  private boolean isInterrupted;

  JstatFinder(FoundResults results, KeptLines kept) {
    this.results = results;
    this.kept = kept;
  }

  @Override
  public void see(SavedLine line) {
    if (COMMAND.matcher(line.words()).find()) {
      finish();
      return;
    }
    NumberConvention numbers = new NumberConvention();
    JstatReader.Kind kind =
        reader.read(reader.header().isEmpty() ? line.words() : withoutSeparators(line, numbers));
    if (kind == JstatReader.Kind.ROW) {
      results.learnFrom(numbers);
    }
    switch (kind) {
      case HEADER -> seeHeader(line.number());
      case ROW -> seeRow(reader.row(), line.number());
      case FRAGMENT, OTHER -> seeOther(line, kind == JstatReader.Kind.FRAGMENT);
    }
  }

  /**
   * Removes thousands separators. {@link JstatReader} reads 1,234 as a decimal, which is wrong if
   * the row's other figures have decimal points.
   */
  private static String withoutSeparators(SavedLine line, NumberConvention numbers) {
    CELL.matcher(line.words()).results().forEach(cell -> numbers.see(new Numeral(cell.group())));
    if (!numbers.settle(numbers)) {
      return line.words();
    }
    return CELL.matcher(line.words())
        .replaceAll(
            cell -> {
              Numeral numeral = new Numeral(cell.group());
              boolean hasSeparator =
                  numeral.isAmbiguous()
                      && numbers.value(numeral, line.number()).orElseThrow() >= 1000;
              return hasSeparator ? numeral.text().replaceAll("[.,]", "") : "$0";
            });
  }

  /** Stores only the cells, so that a timestamp, GC cause or remark in the line is not kept. */
  private void keep(int line, UnaryOperator<String> cellOfColumn) {
    kept.addRow(
        line,
        () ->
            header.stream()
                .map(column -> String.format(Locale.ROOT, " %9s", cellOfColumn.apply(column)))
                .collect(joining()));
  }

  private static String cell(JstatRow row, String column) {
    String ofFraction = column.endsWith("GCT") ? "%.3f" : "%.2f";
    String format = column.matches("[YFC]GC") ? "%.0f" : ofFraction;
    return row.get(column).map(value -> String.format(Locale.ROOT, format, value)).orElse("-");
  }

  /** With -h, jstat repeats its header. After other text, a header begins another table. */
  private void seeHeader(int line) {
    if (isInterrupted) {
      finish();
    }
    if (headerLine == 0 && reader.header().contains("YGC")) {
      headerLine = line;
    }
  }

  private void seeOther(SavedLine line, boolean hasFigures) {
    boolean isRule = line.words().matches("[-=:+\\h]*") && !line.isFence();
    if (isRule) {
      return;
    }
    // A broken row has only numbers. A line with letters is a user's note.
    if (hasFigures && !isInterrupted && !line.words().matches(".*\\p{L}.*")) {
      firstFragment = firstFragment == 0 ? line.number() : firstFragment;
    } else {
      isInterrupted = true;
    }
  }

  private void seeRow(JstatRow row, int line) {
    if (!reader.header().contains("YGC")) {
      return;
    }
    JstatRow before = last;
    boolean fell =
        before != null
            && RISING_COLUMNS.stream()
                .anyMatch(column -> row.since(before, column).orElse(0.0) < 0);
    if (fell || (before != null && !reader.header().equals(header))) {
      int ownHeader = headerLine;
      headerLine = 0;
      finish();
      headerLine = ownHeader;
      if (ownHeader == 0) {
        notes.add(ImportNote.COUNTERS_FELL.at(line));
      }
    }
    if (first == null) {
      if (firstFragment > 0 && !reader.isWrapped()) {
        notes.add(
            ImportNote.ROWS_SKIPPED.with(
                Map.of("count", line - firstFragment, "line", firstFragment)));
      }
      first = row;
      firstLine = headerLine > 0 ? headerLine : line;
      header = reader.header();
      if (headerLine > 0) {
        keep(headerLine, column -> column);
      }
    }
    keep(line, column -> cell(row, column));
    last = row;
    rows++;
    lastLine = line;
    headerLine = 0;
    firstFragment = 0;
    isInterrupted = false;
  }

  @Override
  public void finish() {
    if (first != null && last != null) {
      if (firstFragment > 0) {
        notes.add(ImportNote.CUT_OFF.at(firstFragment));
      }
      results.add(recording(first, last));
    } else if (headerLine > 0) {
      results.refuse(
          headerLine,
          Message.of(
              "this jstat header has no complete row under it. Redirect jstat's output"
                  + " into a file with >, so that no line is cut."));
    }
    notes.clear();
    first = null;
    last = null;
    rows = 0;
    headerLine = 0;
    firstFragment = 0;
    isInterrupted = false;
  }

  private Recording recording(JstatRow first, JstatRow last) {
    if (rows == 1) {
      notes.add(ImportNote.SINCE_JVM_START.warning());
    }
    JstatRow from = rows == 1 ? first.atStart() : first;
    GcSamples samples =
        new GcSamples(List.of(from, last), Optional.empty(), Optional.empty(), Optional.empty());
    boolean showsCollector =
        header.contains("FGCT") && (header.contains("EU") || header.contains("E"));
    GcActivity all = showsCollector ? samples.activity() : samples.asCounted();
    if (all.youngCollections().isEmpty()) {
      notes.add(ImportNote.NO_GENERATIONS.warning());
    }
    // Two rows are too few to estimate the allocated bytes.
    GcActivity gc =
        new GcActivity(
            all.youngCollections(),
            all.youngSeconds(),
            all.fullCollections(),
            all.fullSeconds(),
            Optional.empty(),
            all.pauses(),
            all.pauseSeconds());
    Recording.Setup setup =
        Recording.Setup.of(Optional.empty(), Optional.empty(), last.since(from, "Timestamp"));
    return new Recording(
        "jstat",
        firstLine,
        lastLine,
        setup,
        Optional.empty(),
        false,
        Optional.empty(),
        Optional.of(gc),
        List.copyOf(notes));
  }
}
