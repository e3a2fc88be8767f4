package dev.hellobench.measure.load.jmeter;

import dev.hellobench.measure.load.Line;
import java.util.Optional;
import java.util.regex.Pattern;

/** Counts the lines in a table that are not rows, to tell damage from the text after it. */
public final class SkippedLines {
  private static final Pattern CONTENT = Pattern.compile("[\\p{L}\\p{N}…]|\\.\\.\\.");

  private int lastRow;
  private long skipped;
  private int firstSkipped;
  private long sinceLastRow;
  private int firstSinceLastRow;
  private long brokenAtTheEnd;

  /** For a table that begins in that line. */
  public SkippedLines(int line) {
    lastRow = line;
  }

  public void row(int line) {
    if (skipped == 0) {
      firstSkipped = firstSinceLastRow;
    }
    skipped += sinceLastRow;
    sinceLastRow = 0;
    brokenAtTheEnd = 0;
    lastRow = line;
  }

  /** Empty lines and rules do not count. A line is {@code broken} if it begins like a row. */
  public void other(Line line, boolean broken) {
    if (CONTENT.matcher(line.text()).find()) {
      if (sinceLastRow == 0) {
        firstSinceLastRow = line.number();
      }
      if (broken && brokenAtTheEnd == sinceLastRow) {
        brokenAtTheEnd++;
      }
      sinceLastRow++;
    }
  }

  public int lastRow() {
    return lastRow;
  }

  /** The first damaged line. One broken last row does not count: the tool was stopped there. */
  public Optional<Integer> firstDamaged() {
    if (skipped > 0) {
      return Optional.of(firstSkipped);
    }
    return brokenAtTheEnd > 1 ? Optional.of(firstSinceLastRow) : Optional.empty();
  }

  public long damaged() {
    return skipped + (brokenAtTheEnd > 1 ? brokenAtTheEnd : 0);
  }

  /** The last line, if the text ends in the middle of a row. */
  public Optional<Integer> cutOff() {
    return brokenAtTheEnd == 1 ? Optional.of(firstSinceLastRow) : Optional.empty();
  }
}
