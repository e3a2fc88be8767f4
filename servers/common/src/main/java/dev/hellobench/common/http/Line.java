package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The line that is being read. It stays bytes, as a string for each line would be garbage. */
final class Line {
  private static final int TO_LOWER_CASE = 'a' - 'A';
  private static final boolean[] IN_TOKENS = new boolean[256];

  static {
    for (char c = 0; c <= '~'; c++) {
      IN_TOKENS[c] = Character.isLetterOrDigit(c) || "!#$%&'*+-.^_`|~".indexOf(c) >= 0;
    }
  }

  private byte[] bytes = new byte[128];
  private int length;
  private int controlCharacters;

  /** Takes input up to the next line break, and tells whether the line is now whole. */
  boolean readFrom(ByteBuffer input) {
    int start = input.position();
    int end = start;
    for (int limit = input.limit(); end < limit; end++) {
      byte next = input.get(end);
      if (next < ' ') {
        if (next == '\n') {
          break;
        }
        // String.strip() takes some for blanks, so we could see a length where a proxy sees none.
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

  /** The length if there is none. */
  int indexOf(char wanted, int from) {
    int index = from;
    while (index < length && bytes[index] != wanted) {
      index++;
    }
    return index;
  }

  /** How many of the first characters can be a method or a header's name. */
  int tokenLength() {
    int index = 0;
    while (index < length && IN_TOKENS[bytes[index] & 0xff]) {
      index++;
    }
    return index;
  }

  boolean startsInAnyCaseWith(String lowerCase) {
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

  /** That part of the line. It makes no new string if the part reads as {@code likely} does. */
  String text(int from, int to, String likely) {
    boolean same = to - from == likely.length();
    for (int i = 0; same && i < likely.length(); i++) {
      same = (bytes[from + i] & 0xff) == likely.charAt(i);
    }
    return same ? likely : new String(bytes, from, to - from, ISO_8859_1);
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
