package dev.hellobench.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Splits one row of CSV. Commons CSV wants a stream of nothing but rows, while these stand between
 * other text, and come by the million.
 */
public final class Cells {
  /** Those of JMeter, of spreadsheets, and of Markdown's tables. */
  public static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',');

  private static final int USUAL_COUNT = 20;

  private Cells() {}

  /** Without their quotes and padding. Empty if the text ends within quotes. */
  public static Optional<List<String>> of(String row, char delimiter) {
    List<String> cells = new ArrayList<>(USUAL_COUNT);
    int start = 0;
    while (start <= row.length()) {
      while (start < row.length() && row.charAt(start) == ' ' && delimiter != ' ') {
        start++;
      }
      boolean quoted = start < row.length() && row.charAt(start) == '"';
      int closing = quoted ? closingQuote(row, start) : start;
      if (closing < 0) {
        return Optional.empty();
      }
      int next = row.indexOf(delimiter, closing);
      int end = next < 0 ? row.length() : next;
      cells.add(
          (quoted
                  ? row.substring(start + 1, closing).replace("\"\"", "\"")
                  : row.substring(start, end))
              .trim());
      start = end + 1;
    }
    return Optional.of(cells);
  }

  private static int closingQuote(String row, int opening) {
    int quote = row.indexOf('"', opening + 1);
    while (quote >= 0 && row.startsWith("\"\"", quote)) {
      quote = row.indexOf('"', quote + 2);
    }
    return quote;
  }
}
