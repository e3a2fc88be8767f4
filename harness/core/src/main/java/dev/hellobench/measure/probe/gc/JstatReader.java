package dev.hellobench.measure.probe.gc;

import dev.hellobench.text.Numeral;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads jstat's output a line at a time. The columns differ between JDKs and options, so each row
 * is read by the header above it.
 */
public final class JstatReader {
  /** What a line turned out to be. */
  public enum Kind {
    HEADER,
    ROW,
    /** Figures that do not fill the columns. The rest of a wrapped row may follow. */
    FRAGMENT,
    OTHER
  }

  private static final Set<String> IDENTIFYING_COLUMNS = Set.of("YGC", "Compiled");
  private static final Pattern COLUMN =
      Pattern.compile(
          "Timestamp|(?:S[01]|CCS|[EOMP])[CU]?|[YFC]?GCT|[YFC]GC|(?:[NOP]G|M|CCS|S[01]|E)C?M[NX]|[NOP]GC|M?TT|DSS|Compiled|Failed|Invalid|Time|FailedType");
  private static final Set<String> COUNTS = Set.of("YGC", "FGC", "CGC");

  // A share of nothing comes out as NaN, which older JDKs print as a sign that few charsets have.
  private static final Pattern NO_VALUE = Pattern.compile("[-–—?\uFFFD]|NaN");
  private static final Pattern SPACES = Pattern.compile("[\\h|;\"]+");

  private List<String> header = List.of();
  private List<String> unfinished = List.of();
  private boolean isAtHeader;
  private boolean isWrapped;
  private boolean commasDelimit;
  private JstatRow row = new JstatRow(Map.of());

  public Kind read(String line) {
    boolean mayBeHeader = IDENTIFYING_COLUMNS.stream().anyMatch(line::contains);
    if (header.isEmpty() && !mayBeHeader && !line.contains("S0")) {
      return Kind.OTHER;
    }
    List<String> names =
        longestRun(List.of(SPACES.split(line.replace(',', ' '))), COLUMN.asMatchPredicate());
    if (readHeader(names, line)) {
      return Kind.HEADER;
    }
    List<String> figures = longestRun(cells(line), JstatReader::isFigure);
    return figures.isEmpty() || !identifiesJstat(header) ? Kind.OTHER : readRow(figures);
  }

  /** The names of the columns that hold figures. */
  public List<String> header() {
    return header;
  }

  /** The header took several lines, and so may each row. */
  public boolean isWrapped() {
    return isWrapped;
  }

  /** The last one that was read. */
  public JstatRow row() {
    return row;
  }

  /** A narrow terminal wraps the header, so its parts are joined. */
  private boolean readHeader(List<String> names, String line) {
    boolean goesOn = isAtHeader && !names.isEmpty() && Collections.disjoint(header, names);
    boolean begins =
        names.size() > 3
            && (identifiesJstat(names) || names.stream().anyMatch(name -> name.startsWith("S0")));
    if (goesOn || begins) {
      header = goesOn ? Stream.concat(header.stream(), names.stream()).toList() : names;
      isWrapped = goesOn;
      commasDelimit = line.matches(".*YGC\"?,.*");
      unfinished = List.of();
    }
    isAtHeader = goesOn || begins || (isAtHeader && line.isBlank());
    return goesOn || begins;
  }

  private Kind readRow(List<String> figures) {
    List<String> cells =
        figures.size() == header.size() || !isWrapped
            ? figures
            : Stream.concat(unfinished.stream(), figures.stream()).toList();
    unfinished = cells.size() < header.size() ? cells : figures;
    if (cells.size() != header.size()) {
      return Kind.FRAGMENT;
    }
    unfinished = List.of();
    Map<String, Double> values = new HashMap<>();
    for (int index = 0; index < cells.size(); index++) {
      String column = header.get(index);
      Numeral cell = new Numeral(cells.get(index));
      Optional<Double> value =
          COUNTS.contains(column) ? cell.whole().map(Long::doubleValue) : cell.withDecimals();
      if (value.isEmpty() && cell.value().isPresent()) {
        return Kind.FRAGMENT; // A count with decimals: the cells are under the wrong columns.
      }
      value.ifPresent(known -> values.put(column, known));
    }
    row = new JstatRow(values);
    return Kind.ROW;
  }

  private List<String> cells(String line) {
    // Commas within quotes are still decimal marks.
    String spaced = commasDelimit ? line.replaceAll(",(?![0-9]+\")", " ") : line;
    return List.of(SPACES.split(spaced));
  }

  private static boolean identifiesJstat(List<String> names) {
    return !Collections.disjoint(names, IDENTIFYING_COLUMNS);
  }

  private static boolean isFigure(String cell) {
    return NO_VALUE.matcher(cell).matches() || new Numeral(cell).value().isPresent();
  }

  /** The longest run of such cells: a log's clock may stand before it, and a cause after it. */
  private static List<String> longestRun(List<String> cells, Predicate<String> belongs) {
    List<String> longest = List.of();
    int start = 0;
    for (int end = 0; end <= cells.size(); end++) {
      if (end == cells.size() || !belongs.test(cells.get(end))) {
        longest = end - start > longest.size() ? cells.subList(start, end) : longest;
        start = end + 1;
      }
    }
    return longest;
  }
}
