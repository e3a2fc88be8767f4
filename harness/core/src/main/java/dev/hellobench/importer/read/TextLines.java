package dev.hellobench.importer.read;

import dev.hellobench.importer.read.jmeter.XmlSection;
import dev.hellobench.measure.load.Line;
import dev.hellobench.text.SavedText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a saved text line by line. Its memory use is bounded, even if a line is very long. It
 * splits the bytes before it decodes them, because a Reader makes a large JTL about 25% slower.
 */
public final class TextLines {
  private static final int BUFFER = 1 << 16;
  private static final int LONGEST_LINE = 1 << 20;
  private static final double MOST_CONTROL_SHARE = 0.05;

  private final InputStream in;
  private final Charset charset;
  private final boolean countsReturns;
  private final boolean isBinary;
  private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
  private byte[] buffer = new byte[0];
  private int position;
  private int number = 1;
  private boolean isAfterReturn;
  private @Nullable Line putBack;

  public TextLines(InputStream source) throws IOException {
    SavedText text = SavedText.open(source);
    in = text.bytes();
    charset = text.charset();
    fill();
    String head = new String(buffer, StandardCharsets.ISO_8859_1);
    isBinary =
        head.chars().filter(TextLines::isBinary).count() > MOST_CONTROL_SHARE * head.length();
    // Progress lines end with CR, and editors do not count those as lines, unless there is no LF.
    countsReturns = head.indexOf('\n') < 0;
  }

  /** A control character that neither a terminal nor an editor leaves in text. */
  private static boolean isBinary(int character) {
    return character > 0 && character < ' ' && "\b\t\n\r\033".indexOf(character) < 0;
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
    while (position < buffer.length || fill()) {
      int start = position;
      int end = nextControl(buffer, start);
      position = end + 1;
      byte found = end < buffer.length ? buffer[end] : 0;
      isAfterReturn &= end == start;
      if (found == '\n' && isAfterReturn) {
        isAfterReturn = false;
        number += countsReturns ? 0 : 1;
      } else if (found == '\n' || found == '\r') {
        Line line = new Line(number, finishLine(start, end));
        isAfterReturn = found == '\r';
        number += found == '\n' || countsReturns ? 1 : 0;
        return Optional.of(line);
      } else {
        Optional<Line> piece = addToLine(start, end, inPieces);
        if (piece.isPresent()) {
          return piece;
        }
      }
    }
    return unfinished.size() == 0
        ? Optional.empty()
        : Optional.of(new Line(number, finishLine(0, 0)));
  }

  /** A line end, or a NUL to drop. UTF-16 without a byte order mark reads as ASCII with NULs. */
  private static int nextControl(byte[] bytes, int start) {
    for (int index = start; index < bytes.length; index++) {
      byte each = bytes[index];
      if (each <= '\r' && (each == '\n' || each == '\r' || each == 0)) {
        return index;
      }
    }
    return bytes.length;
  }

  private boolean fill() throws IOException {
    position = 0;
    byte[] bytes = new byte[BUFFER];
    int count = in.readNBytes(bytes, 0, BUFFER);
    buffer = count == BUFFER ? bytes : Arrays.copyOf(bytes, count);
    return buffer.length > 0;
  }

  /** Returns the next piece of a very long XML line. Of any other, it keeps only the two ends. */
  private Optional<Line> addToLine(int start, int end, boolean inPieces) {
    unfinished.write(buffer, start, end - start);
    if (unfinished.size() <= LONGEST_LINE) {
      return Optional.empty();
    }
    byte[] all = unfinished.toByteArray();
    unfinished.reset();
    if (inPieces || XmlSection.begins(new String(all, 0, BUFFER, charset))) {
      // Cut after a tag or an entity, so that no character or name is cut in two.
      String bytes = new String(all, StandardCharsets.ISO_8859_1);
      int last = Math.max(bytes.lastIndexOf('>'), bytes.lastIndexOf(';'));
      int cut = last < 0 ? all.length : last + 1;
      unfinished.write(all, cut, all.length - cut);
      return Optional.of(new Line(number, new String(all, 0, cut, charset)));
    }
    unfinished.write(all, 0, BUFFER);
    unfinished.write(all, all.length - BUFFER, BUFFER);
    return Optional.empty();
  }

  private String finishLine(int start, int end) {
    if (unfinished.size() == 0) {
      return new String(buffer, start, end - start, charset);
    }
    unfinished.write(buffer, start, end - start);
    String text = unfinished.toString(charset);
    unfinished.reset();
    return text;
  }
}
