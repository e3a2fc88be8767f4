package dev.hellobench.measure.load.jmeter;

import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.NumberConvention;
import dev.hellobench.text.Numeral;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the samples of a JTL file in CSV, JMeter's format with a row for each request. */
public final class Jtl {
  private static final int LONGEST_ROW = 1 << 20;
  // The row is parsed again for each such cell.
  private static final int MOST_CELLS_WITH_LINE_ENDS = 100;
  private static final Pattern ROW_START = Pattern.compile("\"?[0-9]{13}\"?[,;|\t]");
  private static final Pattern STUMP = Pattern.compile("\\W*[0-9]+(?:$|[^ .]|\\.[0-9])");

  private final Columns columns;
  private final int firstLine;
  private final SkippedLines gaps;
  private final NumberConvention numbers = new NumberConvention();
  private NumberConvention.@Nullable Cell firstGrouped;
  private @Nullable Line openRow;
  private int openedCells;
  private boolean hasRows;
  private boolean hasTimeStamps = true;

  private Jtl(Columns columns, Line first) {
    this.columns = columns;
    this.firstLine = first.number();
    this.gaps = new SkippedLines(firstLine);
  }

  /** Empty unless the line is a header, or a row of the usual columns that is yet to be added. */
  public static Optional<Jtl> startingWith(Line first) {
    return Columns.of(first.text()).map(columns -> new Jtl(columns, first));
  }

  /**
   * A file that we had JMeter write, in which any damage is a reason to refuse it.
   *
   * @param clocksAhead of the machines, if several took part. Each labels its own samples, and none
   *     may be missing
   */
  static LoadResult read(Reader text, Map<String, Duration> clocksAhead)
      throws IOException, UnreadableOutputException {
    BufferedReader lines = new BufferedReader(text);
    String first = lines.readLine();
    if (first == null) {
      throw new UnreadableOutputException("it has no samples");
    }
    Jtl jtl =
        startingWith(new Line(1, first))
            .orElseThrow(() -> new UnreadableOutputException("it is not CSV"));
    JtlTally tally = new JtlTally();
    Set<String> missing = new TreeSet<>(clocksAhead.keySet());
    Consumer<JtlSample> samples =
        sample -> {
          missing.remove(sample.label());
          tally.add(sample, clocksAhead.getOrDefault(sample.label(), Duration.ZERO).toMillis());
        };
    if (!jtl.hasHeader()) {
      jtl.add(new Line(1, first), samples);
    }
    int number = 1;
    for (String row = lines.readLine(); row != null; row = lines.readLine()) {
      Line line = new Line(++number, row);
      if (!jtl.add(line, samples)) {
        jtl.passOver(line);
      }
    }
    jtl.end();
    tally.requireSamples();
    Optional<Integer> damaged = jtl.gaps.firstDamaged().or(() -> tally.untimedLine(1));
    if (damaged.isPresent()) {
      throw new UnreadableOutputException(
          "row {0} is not a sample with its times in milliseconds", damaged.get());
    }
    if (!missing.isEmpty()) {
      throw new UnreadableOutputException("it has no sample of {0}", String.join(", ", missing));
    }
    return tally.result();
  }

  /** Reads a row, or a part of one. False if the line is neither. */
  public boolean add(Line line, Consumer<JtlSample> samples) {
    Line row = line;
    if (openRow != null) {
      if (ROW_START.matcher(line.text()).lookingAt()
          || openRow.text().length() > LONGEST_ROW
          || openedCells > MOST_CELLS_WITH_LINE_ENDS) {
        giveUpOpenRow();
      } else if (line.text().replace("\"\"", "").indexOf('"') < 0) {
        return true; // The middle of a message, which nothing here reads.
      } else {
        row = new Line(openRow.number(), openRow.text() + "\n" + line.text());
      }
    }
    Optional<List<String>> cells = CsvCells.of(row.text(), columns.delimiter());
    // Prose may have a stray quote too.
    boolean goesOn = cells.isEmpty() && row.text().indexOf(columns.delimiter()) >= 0;
    openedCells = openRow == null ? 1 : openedCells + 1;
    openRow = goesOn ? row : null;
    return goesOn || (cells.isPresent() && add(cells.get(), row.number(), samples));
  }

  /** Records a line that {@link #add} did not accept. */
  public void passOver(Line line) {
    gaps.other(line, STUMP.matcher(line.text()).lookingAt());
  }

  private void giveUpOpenRow() {
    if (openRow != null) {
      gaps.other(openRow, true);
      openRow = null;
    }
  }

  private boolean add(List<String> row, int line, Consumer<JtlSample> samples) {
    Optional<Boolean> success = JtlCell.truth(cell(row, columns.success()));
    if (success.isEmpty()) {
      return false;
    }
    long elapsed = elapsed(cell(row, columns.elapsed()), line);
    // Once the first row has no time stamp that we can read, none is of use.
    long start =
        hasTimeStamps ? JtlCell.instant(cell(row, columns.timeStamp())) : JtlCell.UNREADABLE;
    if (!JtlSample.isElapsed(elapsed)
        || (start == JtlCell.UNREADABLE && hasTimeStamps && hasRows)) {
      return false;
    }
    if (!hasRows) {
      numbers.see(new Numeral(cell(row, columns.timeStamp())));
      hasTimeStamps = start != JtlCell.UNREADABLE;
      hasRows = true;
    }
    gaps.row(line);
    samples.accept(
        new JtlSample(
            line,
            start,
            elapsed,
            success.get(),
            cell(row, columns.label()),
            cell(row, columns.responseCode()),
            cell(row, columns.responseMessage()),
            JtlCell.whole(cell(row, columns.allThreads())),
            false));
    return true;
  }

  /** JMeter writes whole milliseconds, so a mark in them separates thousands. */
  private long elapsed(String cell, int line) {
    long plain = JtlCell.plain(cell);
    if (plain != JtlCell.UNREADABLE) {
      return plain;
    }
    Numeral numeral = new Numeral(cell);
    numbers.expectWhole(numeral);
    if (firstGrouped == null && numeral.isAmbiguous()) {
      firstGrouped = new NumberConvention.Cell(numeral, line);
    }
    return numeral.whole().orElse(JtlCell.UNREADABLE);
  }

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }

  public NumberConvention numbers() {
    return numbers;
  }

  /** A time that was read with a thousands separator, though other rows have decimals there. */
  public Optional<NumberConvention.Cell> ambiguous() {
    return Optional.ofNullable(firstGrouped).filter(any -> numbers.isMixed());
  }

  public boolean hasHeader() {
    return columns.hasHeader();
  }

  public int firstLine() {
    return firstLine;
  }

  /** Call this after the last row. */
  public SkippedLines end() throws UnreadableOutputException {
    giveUpOpenRow();
    if (columns.success() < 0) {
      throw new UnreadableOutputException("it has no '{0}' column", "success");
    }
    return gaps;
  }

  /** Where the cells of a JTL's rows are. A column that the file lacks has a negative place. */
  private record Columns(
      char delimiter,
      boolean hasHeader,
      int timeStamp,
      int elapsed,
      int label,
      int responseCode,
      int responseMessage,
      int success,
      int allThreads) {
    /** The first columns of a file that has no header. */
    private static final List<String> USUAL =
        List.of(
            "timestamp,elapsed,label,responsecode,responsemessage,threadname,datatype,success"
                .split(","));

    private static final Pattern HEADER_WORD = Pattern.compile("(?i)elapsed|true|false");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^a-z]");

    /** From the header, or else from the first row. Empty for any other line. */
    static Optional<Columns> of(String line) {
      if (!HEADER_WORD.matcher(line).find()) {
        return Optional.empty();
      }
      return CsvCells.DELIMITERS.stream()
          .flatMap(
              delimiter ->
                  CsvCells.of(line, delimiter).flatMap(cells -> of(cells, delimiter)).stream())
          .findFirst();
    }

    private static Optional<Columns> of(List<String> cells, char delimiter) {
      List<String> names =
          cells.stream()
              .map(cell -> NOT_A_LETTER.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll(""))
              .toList();
      if (names.contains("elapsed") && names.stream().filter(USUAL::contains).count() > 2) {
        return Optional.of(named(names, delimiter, true));
      }
      int success = USUAL.indexOf("success");
      boolean isRow =
          cells.size() > success
              && List.of("true", "false").contains(names.get(success))
              && cells.get(0).matches("[0-9].*")
              && new Numeral(cells.get(1)).whole().isPresent();
      return isRow ? Optional.of(named(USUAL, delimiter, false)) : Optional.empty();
    }

    private static Columns named(List<String> names, char delimiter, boolean hasHeader) {
      return new Columns(
          delimiter,
          hasHeader,
          names.indexOf("timestamp"),
          names.indexOf("elapsed"),
          names.indexOf("label"),
          names.indexOf("responsecode"),
          names.indexOf("responsemessage"),
          names.indexOf("success"),
          names.indexOf("allthreads"));
    }
  }
}
