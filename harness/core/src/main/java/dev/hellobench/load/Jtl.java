package dev.hellobench.load;

import dev.hellobench.model.ImportNote;
import dev.hellobench.model.ImportedSetup;
import dev.hellobench.model.Latency;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Recording;
import dev.hellobench.model.Warning;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Sums up a JTL file, JMeter's CSV with a row for each request, without keeping the rows.
 *
 * <p>As in JMeter's own reports, failed requests count towards the rate and the latencies. Times
 * are whole milliseconds, so a latency of 0 is a quick answer and not a missing figure.
 */
public final class Jtl {
  // Enough to keep every millisecond apart for over four minutes.
  private static final int SIGNIFICANT_DIGITS = 5;
  private static final long LONGEST_MILLIS = Duration.ofDays(10).toMillis();
  private static final int LONGEST_ROW = 1 << 20;
  // Each such cell has its row read anew.
  private static final int MOST_CELLS_WITH_LINE_ENDS = 100;
  private static final Pattern ROW_START = Pattern.compile("\"?[0-9]{13}\"?[,;|\t]");
  private static final Pattern STUMP = Pattern.compile("\\W*[0-9]+(?:$|[^ .]|\\.[0-9])");
  private static final String TRANSACTION = "Number of samples in transaction";

  private final JtlColumns columns;
  private final int firstLine;
  private final Gaps gaps;
  private final Histogram millis = new Histogram(SIGNIFICANT_DIGITS);
  private final JtlErrors errors = new JtlErrors();
  private final JtlSpan span = new JtlSpan();
  private final Set<String> unheard = new TreeSet<>();
  private Map<String, Duration> clocksAhead = Map.of();
  private @Nullable Line openRow;
  private int openedCells;
  private @Nullable String label;
  private boolean hasSeveralLabels;
  private int firstUntimedLine;
  private long transactions;
  private long mostThreads;

  private Jtl(JtlColumns columns, Line first) {
    this.columns = columns;
    this.firstLine = first.number();
    this.gaps = new Gaps(firstLine);
  }

  /** Empty unless the line is a header, or a row of the usual columns. */
  public static Optional<Jtl> startingWith(Line first) {
    Optional<Jtl> started = JtlColumns.of(first.text()).map(columns -> new Jtl(columns, first));
    started.filter(jtl -> !jtl.columns.hasHeader()).ifPresent(jtl -> jtl.add(first));
    return started;
  }

  /** A file that we had JMeter write, in which any damage is a reason to refuse it. */
  public static LoadResult read(Reader text) throws IOException, UnreadableOutputException {
    return read(text, Map.of());
  }

  /**
   * The same with the samples of several machines. Each labels its own, and none may be missing.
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
    jtl.clocksAhead = clocksAhead;
    jtl.unheard.addAll(clocksAhead.keySet());
    int number = 1;
    for (String row = lines.readLine(); row != null; row = lines.readLine()) {
      Line line = new Line(++number, row);
      if (!jtl.add(line)) {
        jtl.passOver(line);
      }
    }
    LoadResult result = jtl.result();
    Optional<Integer> damaged = jtl.gaps.firstDamaged().or(jtl::untimedLine);
    if (damaged.isPresent()) {
      throw new UnreadableOutputException(
          "row " + damaged.get() + " is not a sample with its times in milliseconds");
    }
    if (!jtl.unheard.isEmpty()) {
      throw new UnreadableOutputException("it has no sample of " + String.join(", ", jtl.unheard));
    }
    return result;
  }

  /** Counts a row, or a part of one. False if the line is neither. */
  public boolean add(Line line) {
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
    Optional<List<String>> cells = Cells.of(row.text(), columns.delimiter());
    // Prose may have a stray quote too.
    boolean goesOn = cells.isEmpty() && row.text().indexOf(columns.delimiter()) >= 0;
    openedCells = openRow == null ? 1 : openedCells + 1;
    openRow = goesOn ? row : null;
    return goesOn || (cells.isPresent() && add(cells.get(), row.number()));
  }

  /** Takes note of a line that {@link #add} turned down. */
  public void passOver(Line line) {
    gaps.other(line, STUMP.matcher(line.text()).lookingAt());
  }

  private void giveUpOpenRow() {
    if (openRow != null) {
      gaps.other(openRow, true);
      openRow = null;
    }
  }

  private boolean add(List<String> row, int line) {
    long elapsed = JtlCell.whole(cell(row, columns.elapsed()));
    Optional<Boolean> success = JtlCell.truth(cell(row, columns.success()));
    if (elapsed < 0 || elapsed > LONGEST_MILLIS || success.isEmpty()) {
      return false;
    }
    // Once the first row has no time stamp that we can read, none is of use.
    long start =
        firstUntimedLine > 0 ? JtlCell.UNREADABLE : JtlCell.instant(cell(row, columns.timeStamp()));
    if (start != JtlCell.UNREADABLE) {
      span.add(start - millisAhead(row), elapsed, line);
    } else if (!span.isEmpty()) {
      return false;
    } else if (firstUntimedLine == 0) {
      firstUntimedLine = line;
    }
    gaps.row(line);
    millis.recordValue(elapsed);
    if (!success.get()) {
      errors.add(cell(row, columns.responseCode()), cell(row, columns.responseMessage()));
    }
    describe(row);
    return true;
  }

  private long millisAhead(List<String> row) {
    if (clocksAhead.isEmpty()) {
      return 0;
    }
    String machine = cell(row, columns.label());
    unheard.remove(machine);
    return clocksAhead.getOrDefault(machine, Duration.ZERO).toMillis();
  }

  private void describe(List<String> row) {
    if (label == null) {
      label = cell(row, columns.label());
    }
    hasSeveralLabels = hasSeveralLabels || !label.equals(cell(row, columns.label()));
    if (cell(row, columns.responseMessage()).startsWith(TRANSACTION)) {
      transactions++;
    }
    mostThreads = Math.max(mostThreads, JtlCell.whole(cell(row, columns.allThreads())));
  }

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }

  private Optional<Integer> untimedLine() {
    return span.seconds().isPresent()
        ? Optional.empty()
        : Optional.of(Math.max(firstLine, firstUntimedLine));
  }

  public boolean hasHeader() {
    return columns.hasHeader();
  }

  public int firstLine() {
    return firstLine;
  }

  /** All that the rows say, with the warnings about the file itself. */
  public Recording recording() throws UnreadableOutputException {
    LoadResult load = result();
    List<Warning> warnings = new ArrayList<>(gaps.warnings());
    if (!columns.hasHeader()) {
      warnings.add(ImportNote.COLUMNS_ASSUMED.at(firstLine));
    }
    untimedLine().map(ImportNote.NO_RATE::at).or(span::silence).ifPresent(warnings::add);
    if (transactions > 0 && transactions < load.completed()) {
      warnings.add(ImportNote.TRANSACTIONS_COUNTED.with(Map.of("count", transactions)));
    }
    if (hasSeveralLabels) {
      warnings.add(ImportNote.MIXED_SAMPLERS.warning());
    }
    ImportedSetup setup =
        ImportedSetup.of(
            Optional.ofNullable(label).filter(only -> !hasSeveralLabels && !only.isEmpty()),
            Optional.of(mostThreads)
                .filter(count -> count > 0 && count <= Integer.MAX_VALUE)
                .map(Long::intValue),
            span.seconds());
    return new Recording(
        "jmeter",
        firstLine,
        gaps.lastRow(),
        setup,
        Optional.of(load),
        span.seconds().isPresent(),
        Optional.empty(),
        warnings);
  }

  private LoadResult result() throws UnreadableOutputException {
    giveUpOpenRow();
    if (columns.success() < 0) {
      throw new UnreadableOutputException("it has no 'success' column");
    }
    long samples = millis.getTotalCount();
    if (samples == 0) {
      throw new UnreadableOutputException("it has no samples");
    }
    long failed = errors.counts().values().stream().mapToLong(Long::longValue).sum();
    Latency latency =
        new Latency(
            Optional.of(millis.getMean()),
            percentile(50),
            percentile(90),
            percentile(99),
            percentile(100));
    return new LoadResult(
        samples,
        samples - failed,
        failed,
        failed,
        samples,
        errors.counts(),
        span.seconds().map(seconds -> samples / seconds).orElse(0.0),
        latency);
  }

  private Optional<Double> percentile(int percent) {
    return Optional.of((double) millis.getValueAtPercentile(percent));
  }
}
