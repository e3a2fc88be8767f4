package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The line that is being read. It is kept as bytes, to avoid creating a string for each line. */
final class LineBuffer {
  private static final int TO_LOWER_CASE = 'a' - 'A';
  private static final boolean[] IS_TOKEN_CHARACTER = new boolean[256];

  static {
    for (char c = 0; c <= '~'; c++) {
      IS_TOKEN_CHARACTER[c] = Character.isLetterOrDigit(c) || "!#$%&'*+-.^_`|~".indexOf(c) >= 0;
    }
  }

  private byte[] bytes = new byte[128];
  private int length;
  private int controlCharacters;

  /** Reads up to the next line break. Returns true if the line is now complete. */
  boolean readFrom(ByteBuffer input) {
    int start = input.position();
    int end = start;
    for (int limit = input.limit(); end < limit; end++) {
      byte next = input.get(end);
      if (next < ' ') {
        if (next == '\n') {
          break;
        }
        // String.strip() removes some control characters. We could then accept a Content-Length
        // that a proxy rejects.
        controlCharacters += next >= 0 && next != '\t' ? 1 : 0;
      }
    }
    append(input, start, end - start);
    if (end == input.limit()) {
      input.position(end);
      return false;
    }
    input.position(end + 1);
    dropCarriageReturn();
    return true;
  }

  void clear() {
    length = 0;
  }

  int length() {
    return length;
  }

  boolean isEmpty() {
    return length == 0;
  }

  boolean hasControlCharacter() {
    return controlCharacters > 0;
  }

  boolean hasAt(int index, char wanted) {
    return index < length && bytes[index] == wanted;
  }

  /** Returns the line's length if the character is not found. */
  int indexOf(char wanted, int from) {
    int index = from;
    while (index < length && bytes[index] != wanted) {
      index++;
    }
    return index;
  }

  /** The number of leading characters that are allowed in a method or a header name. */
  int tokenLength() {
    int index = 0;
    while (index < length && IS_TOKEN_CHARACTER[bytes[index] & 0xff]) {
      index++;
    }
    return index;
  }

  boolean startsWithIgnoreCase(String lowerCase) {
    for (int i = 0; i < lowerCase.length(); i++) {
      int letter = i < length ? bytes[i] : 0;
      if ((letter >= 'A' && letter <= 'Z' ? letter + TO_LOWER_CASE : letter)
          != lowerCase.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  String text(int from) {
    return new String(bytes, from, length - from, ISO_8859_1);
  }

  /** Returns that part of the line. If it equals {@code previous}, no new string is created. */
  String text(int from, int to, String previous) {
    boolean same = to - from == previous.length();
    for (int i = 0; same && i < previous.length(); i++) {
      same = (bytes[from + i] & 0xff) == previous.charAt(i);
    }
    return same ? previous : new String(bytes, from, to - from, ISO_8859_1);
  }

  private void append(ByteBuffer input, int start, int count) {
    if (length + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + count));
    }
    input.get(start, bytes, length, count);
    length += count;
  }

  private void dropCarriageReturn() {
    if (length > 0 && bytes[length - 1] == '\r') {
      length--;
      controlCharacters--;
    }
  }
}
