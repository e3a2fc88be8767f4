package dev.hellobench.importer.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.importer.read.jmeter.XmlSection;
import dev.hellobench.measure.load.Line;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads saved text a line at a time, in bounded memory whatever the bytes are. It finds the lines
 * among the bytes: by way of a Reader, a large JTL takes half as long again.
 */
public final class TextLines {
  private static final int BUFFER = 1 << 16;
  private static final int LONGEST_LINE = 1 << 20;
  private static final double MOST_CONTROL_SHARE = 0.05;

  /** What Windows saves without a mark: GBK in China, and else mostly the last. */
  private static final List<Charset> UNMARKED =
      List.of(UTF_8, Charset.forName("GBK"), Charset.forName("windows-1252"));

  private final InputStream in;

  /** Recoded as UTF-8, since any of its bytes may look like a line's end. */
  private final @Nullable Reader utf16;

  private final Charset charset;
  private final boolean countsReturns;
  private final boolean isBinary;
  private final ByteArrayOutputStream begun = new ByteArrayOutputStream();
  private byte[] buffer = new byte[0];
  private int position;
  private int number = 1;
  private boolean isAfterReturn;
  private @Nullable Line putBack;

  public TextLines(InputStream source) throws IOException {
    byte[] head = source.readNBytes(BUFFER);
    in = new SequenceInputStream(new ByteArrayInputStream(head), source);
    String mark = HexFormat.of().formatHex(head, 0, Math.min(2, head.length));
    utf16 =
        mark.equals("fffe") || mark.equals("feff")
            ? new InputStreamReader(in, StandardCharsets.UTF_16)
            : null;
    charset = utf16 != null ? UTF_8 : firstToFit(head);
    isBinary = utf16 == null && controlBytes(head) > MOST_CONTROL_SHARE * head.length;
    // Progress lines return to their start, which no editor counts, unless there is no other end.
    countsReturns = new String(head, StandardCharsets.ISO_8859_1).indexOf('\n') < 0;
  }

  /** Those that neither a terminal nor an editor leaves in text. */
  private static long controlBytes(byte[] head) {
    return IntStream.range(0, head.length)
        .map(index -> head[index])
        .filter(each -> each > 0 && each < ' ' && "\b\t\n\r\033".indexOf(each) < 0)
        .count();
  }

  private static Charset firstToFit(byte[] head) {
    return UNMARKED.stream()
        .filter(
            each ->
                !each.newDecoder()
                    .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                    .isError())
        .findFirst()
        .orElse(UTF_8);
  }

  /** Empty at the end of the text, and at once for an archive or the like. */
  public Optional<Line> next() throws IOException {
    return next(false);
  }

  /** For XML, of which nothing may be lost: an endless line comes in pieces of one number. */
  public Optional<Line> nextPiece() throws IOException {
    return next(true);
  }

  /** It comes next. */
  public void putBack(Line line) {
    putBack = line;
  }

  private Optional<Line> next(boolean inPieces) throws IOException {
    Optional<Line> again = Optional.ofNullable(putBack);
    putBack = null;
    return again.isPresent() ? again : read(inPieces);
  }

  private Optional<Line> read(boolean inPieces) throws IOException {
    while (position < buffer.length || (!isBinary && fill())) {
      int start = position;
      int end = nextControl(buffer, start);
      position = end + 1;
      byte found = end < buffer.length ? buffer[end] : 0;
      isAfterReturn &= end == start;
      if (found == '\n' && isAfterReturn) {
        isAfterReturn = false;
        number += countsReturns ? 0 : 1;
      } else if (found == '\n' || found == '\r') {
        Line line = new Line(number, take(start, end));
        isAfterReturn = found == '\r';
        number += found == '\n' || countsReturns ? 1 : 0;
        return Optional.of(line);
      } else {
        Optional<Line> piece = keep(start, end, inPieces);
        if (piece.isPresent()) {
          return piece;
        }
      }
    }
    return begun.size() == 0 ? Optional.empty() : Optional.of(new Line(number, take(0, 0)));
  }

  /** A line's end, or a NUL, which is what remains of UTF-16 that has lost its mark. */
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
    if (utf16 == null) {
      byte[] bytes = new byte[BUFFER];
      int count = in.readNBytes(bytes, 0, BUFFER);
      buffer = count == BUFFER ? bytes : Arrays.copyOf(bytes, count);
    } else {
      char[] chars = new char[BUFFER];
      buffer = new String(chars, 0, Math.max(0, utf16.read(chars))).getBytes(UTF_8);
    }
    return buffer.length > 0;
  }

  /** Of an endless line, such as sb's progress, only the two ends are kept. */
  private Optional<Line> keep(int start, int end, boolean inPieces) {
    begun.write(buffer, start, end - start);
    if (begun.size() <= LONGEST_LINE) {
      return Optional.empty();
    }
    byte[] all = begun.toByteArray();
    begun.reset();
    if (inPieces || XmlSection.begins(new String(all, 0, BUFFER, charset))) {
      // After a tag or an entity, no character and no name is cut in two.
      String bytes = new String(all, StandardCharsets.ISO_8859_1);
      int last = Math.max(bytes.lastIndexOf('>'), bytes.lastIndexOf(';'));
      int cut = last < 0 ? all.length : last + 1;
      begun.write(all, cut, all.length - cut);
      return Optional.of(new Line(number, new String(all, 0, cut, charset)));
    }
    begun.write(all, 0, BUFFER);
    begun.write(all, all.length - BUFFER, BUFFER);
    return Optional.empty();
  }

  private String take(int start, int end) {
    if (begun.size() == 0) {
      return new String(buffer, start, end - start, charset);
    }
    begun.write(buffer, start, end - start);
    String text = begun.toString(charset);
    begun.reset();
    return text;
  }
}
