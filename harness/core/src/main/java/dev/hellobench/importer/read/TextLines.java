package dev.hellobench.importer.read;

import dev.hellobench.importer.read.jmeter.XmlSection;
import dev.hellobench.measure.load.Line;
import dev.hellobench.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads a saved text line by line. Its memory use is bounded, even if a line is very long. */
public final class TextLines {
  private static final int BUFFER = 1 << 16;
  private static final int LONGEST_LINE = 1 << 20;
  private static final double MOST_CONTROL_SHARE = 0.05;

  private final Reader reader;
  private final char[] buffer = new char[BUFFER];
  private final boolean countsReturns;
  private final boolean isBinary;
  private final StringBuilder unfinished = new StringBuilder();
  private String chunk = "";
  private int position;
  private int nextFeed;
  private int nextReturn;
  private int number = 1;
  private boolean isAfterReturn;
  private @Nullable Line putBack;

  public TextLines(InputStream in) throws IOException {
    reader = SavedText.reader(in);
    fill();
    isBinary =
        chunk.chars().filter(TextLines::isBinary).count() > MOST_CONTROL_SHARE * chunk.length();
    // Progress lines end with CR, and editors do not count those as lines, unless there is no LF.
    countsReturns = chunk.indexOf('\n') < 0;
  }

  /** A control character that neither a terminal nor an editor leaves in text. */
  private static boolean isBinary(int character) {
    return character < ' ' && "\b\t\n\r\033".indexOf(character) < 0;
  }

  /** Empty at the end of the text. A binary file, such as an archive, has no lines. */
  public Optional<Line> next() throws IOException {
    return next(false);
  }

  /** For XML, where nothing may be lost. A very long line comes in pieces with the same number. */
  public Optional<Line> nextPiece() throws IOException {
    return next(true);
  }

  /** Makes this line the next one to be read. */
  public void putBack(Line line) {
    putBack = line;
  }

  private Optional<Line> next(boolean inPieces) throws IOException {
    Optional<Line> again = Optional.ofNullable(putBack);
    putBack = null;
    return again.isPresent() || isBinary ? again : read(inPieces);
  }

  private Optional<Line> read(boolean inPieces) throws IOException {
    while (position < chunk.length() || fill()) {
      int start = position;
      int end = endOfLine();
      position = end + 1;
      isAfterReturn &= end == start;
      if (end == chunk.length()) {
        unfinished.append(chunk, start, end);
        Optional<Line> piece = shortenLongLine(inPieces);
        if (piece.isPresent()) {
          return piece;
        }
      } else if (chunk.charAt(end) == '\n' && isAfterReturn) {
        isAfterReturn = false;
        number += countsReturns ? 0 : 1;
      } else {
        Line line = new Line(number, finishLine(start, end));
        isAfterReturn = chunk.charAt(end) == '\r';
        number += !isAfterReturn || countsReturns ? 1 : 0;
        return Optional.of(line);
      }
    }
    return unfinished.isEmpty()
        ? Optional.empty()
        : Optional.of(new Line(number, finishLine(0, 0)));
  }

  /** Uses indexOf, which is much faster on a large JTL than a loop over the characters. */
  private int endOfLine() {
    nextFeed = nextFeed < position ? indexOrEnd('\n') : nextFeed;
    nextReturn = nextReturn < position ? indexOrEnd('\r') : nextReturn;
    return Math.min(nextFeed, nextReturn);
  }

  private int indexOrEnd(char wanted) {
    int index = chunk.indexOf(wanted, position);
    return index < 0 ? chunk.length() : index;
  }

  private boolean fill() throws IOException {
    int count = IOUtils.read(reader, buffer);
    // PowerShell's >> appends UTF-16 without a byte order mark. Without its NULs, that is ASCII.
    chunk = new String(buffer, 0, count).replace("\0", "");
    position = 0;
    nextFeed = -1;
    nextReturn = -1;
    return count > 0;
  }

  /** Returns the next piece of a very long XML line. Of any other, it keeps only the two ends. */
  private Optional<Line> shortenLongLine(boolean inPieces) {
    if (unfinished.length() <= LONGEST_LINE) {
      return Optional.empty();
    }
    if (!inPieces && !XmlSection.begins(unfinished.substring(0, BUFFER))) {
      unfinished.delete(BUFFER, unfinished.length() - BUFFER);
      return Optional.empty();
    }
    // Cut after a tag or an entity, so that no name is cut in two.
    int last = Math.max(unfinished.lastIndexOf(">"), unfinished.lastIndexOf(";"));
    String piece = unfinished.substring(0, last < 0 ? unfinished.length() : last + 1);
    unfinished.delete(0, piece.length());
    return Optional.of(new Line(number, piece));
  }

  private String finishLine(int start, int end) {
    if (unfinished.isEmpty()) {
      return chunk.substring(start, end);
    }
    String text = unfinished.append(chunk, start, end).toString();
    unfinished.setLength(0);
    return text;
  }
}
