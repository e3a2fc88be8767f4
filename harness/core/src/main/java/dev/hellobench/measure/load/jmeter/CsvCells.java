package dev.hellobench.measure.load.jmeter;

import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The cells of one row of CSV, without their quotes and padding. Commons CSV wants a stream of
 * nothing but rows, while these stand between other text. They also come by the million, so a cell
 * is cut out only when it is asked for.
 */
public final class CsvCells extends AbstractList<String> {
  /** Those of JMeter, of spreadsheets, and of Markdown's tables. */
  public static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',');

  private static final int USUAL_COUNT = 20;

  private final String row;
  private int[] ends = new int[USUAL_COUNT];
  private int size;

  private CsvCells(String row) {
    this.row = row;
  }

  /** Empty if the text ends within quotes. */
  public static Optional<List<String>> of(String row, char delimiter) {
    CsvCells cells = new CsvCells(row);
    byte[] bytes = oneByteEach(row);
    boolean isBlankSoFar = true;
    for (int index = 0; index < bytes.length; index++) {
      byte each = bytes[index];
      if (each == delimiter) {
        cells.endAt(index);
        isBlankSoFar = true;
      } else if (isBlankSoFar) {
        isBlankSoFar = Character.isWhitespace(row.charAt(index));
        index = each == '"' ? closingQuote(row, index) : index;
        if (index < 0) {
          return Optional.empty();
        }
      }
    }
    cells.endAt(bytes.length);
    return Optional.of(cells);
  }

  /** For most text this is a plain copy, and far quicker to get and to search than its chars. */
  private static byte[] oneByteEach(String row) {
    byte[] bytes = row.getBytes(StandardCharsets.ISO_8859_1);
    // An emoji is two chars, and becomes one question mark.
    return bytes.length == row.length()
        ? bytes
        : row.replaceAll("[^\\x{0}-\\x{ffff}]", "??").getBytes(StandardCharsets.ISO_8859_1);
  }

  @Override
  public String get(int index) {
    String cell =
        row.substring(index == 0 ? 0 : ends[index - 1] + 1, ends[Objects.checkIndex(index, size)])
            .trim();
    return cell.isEmpty() || cell.charAt(0) != '"'
        ? cell
        : cell.substring(1, Math.max(1, cell.lastIndexOf('"'))).replace("\"\"", "\"").trim();
  }

  @Override
  public int size() {
    return size;
  }

  private void endAt(int index) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
    }
    ends[size++] = index;
  }

  private static int closingQuote(String row, int opening) {
    int quote = row.indexOf('"', opening + 1);
    while (quote >= 0 && row.startsWith("\"\"", quote)) {
      quote = row.indexOf('"', quote + 2);
    }
    return quote;
  }
}
