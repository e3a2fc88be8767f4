package dev.hellobench.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.load.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Reads saved text a line at a time, in bounded memory whatever the bytes are. */
final class TextLines {
  private static final int BUFFER = 1 << 16;
  private static final int LONGEST_LINE = 1 << 20;

  /** What Windows saves without a mark: GBK in China, and else mostly this. */
  private static final List<Charset> UNMARKED =
      List.of(UTF_8, Charset.forName("GBK"), Charset.forName("windows-1252"));

  private final Reader reader;
  private final boolean countsReturns;
  private final char[] buffer = new char[BUFFER];
  private final StringBuilder begun = new StringBuilder();
  private int position;
  private int limit;
  private int number = 1;
  private boolean isAfterReturn;

  TextLines(InputStream in) throws IOException {
    byte[] head = in.readNBytes(BUFFER);
    reader =
        new InputStreamReader(
            new SequenceInputStream(new ByteArrayInputStream(head), in), charsetOf(head));
    // Progress lines return to their start, which no editor counts, unless there is no other end.
    countsReturns = new String(head, StandardCharsets.ISO_8859_1).indexOf('\n') < 0;
  }

  private static Charset charsetOf(byte[] head) {
    String mark = HexFormat.of().formatHex(head, 0, Math.min(2, head.length));
    if (mark.equals("fffe") || mark.equals("feff")) {
      return StandardCharsets.UTF_16;
    }
    return UNMARKED.stream()
        .filter(
            charset ->
                !charset
                    .newDecoder()
                    .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                    .isError())
        .findFirst()
        .orElse(UTF_8);
  }

  /** Empty at the end of the text. */
  Optional<Line> next() throws IOException {
    while (position < limit || fill()) {
      int start = position;
      int end = nextControl(start);
      position = Math.min(limit, end + 1);
      char found = end < limit ? buffer[end] : 0;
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
        keep(start, end);
      }
    }
    return begun.isEmpty() ? Optional.empty() : Optional.of(new Line(number, take(0, 0)));
  }

  /** A line's end, or a NUL, which is what remains of UTF-16 that has lost its mark. */
  private int nextControl(int start) {
    char[] chars = buffer;
    int end = limit;
    for (int index = start; index < end; index++) {
      char each = chars[index];
      if (each <= '\r' && (each == '\n' || each == '\r' || each == 0)) {
        return index;
      }
    }
    return end;
  }

  private boolean fill() throws IOException {
    position = 0;
    limit = Math.max(0, reader.read(buffer));
    return limit > 0;
  }

  /** Of an endless line, such as sb's progress, only the two ends are kept. */
  private void keep(int start, int end) {
    begun.append(buffer, start, end - start);
    if (begun.length() > LONGEST_LINE) {
      begun.delete(BUFFER, begun.length() - BUFFER);
    }
  }

  private String take(int start, int end) {
    if (begun.isEmpty()) {
      return new String(buffer, start, end - start);
    }
    String text = begun.append(buffer, start, end - start).toString();
    begun.setLength(0);
    return text;
  }
}
