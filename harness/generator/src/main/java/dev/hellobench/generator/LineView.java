package dev.hellobench.generator;

/** A reusable view of one line of a response. It avoids creating a string for each line. */
final class LineView {
  private static final int MAX_DIGITS = 15;

  private byte[] bytes = {};
  private int from;
  private int to;
  private int numberEnd;

  /** Points the view at those bytes, without a carriage return at the end. */
  LineView of(byte[] source, int start, int end) {
    bytes = source;
    from = start;
    to = end > start && source[end - 1] == '\r' ? end - 1 : end;
    return this;
  }

  boolean isEmpty() {
    return from == to;
  }

  /** Ignores the case of the line. {@code word} must be in lower case. */
  boolean startsWith(byte[] word) {
    return hasAt(from, word);
  }

  boolean contains(byte[] word) {
    for (int start = from; start < to; start++) {
      if (hasAt(start, word)) {
        return true;
      }
    }
    return false;
  }

  /** Parses the number after that offset and any blanks. Returns -1 if there is none. */
  long number(int offset, int radix) {
    int start = from + offset;
    while (start < to && isBlank(bytes[start])) {
      start++;
    }
    long value = 0;
    int end = start;
    for (; end < to && !isBlank(bytes[end]) && bytes[end] != ';'; end++) {
      int digit = Character.digit(bytes[end] & 0xff, radix);
      if (digit < 0 || end - start >= MAX_DIGITS) {
        return -1;
      }
      value = value * radix + digit;
    }
    numberEnd = end;
    return end > start ? value : -1;
  }

  /** Whether only blanks follow the number that was just read. */
  boolean endsAfterNumber() {
    int end = numberEnd;
    while (end < to && isBlank(bytes[end])) {
      end++;
    }
    return end == to;
  }

  private boolean hasAt(int start, byte[] word) {
    if (to - start < word.length) {
      return false;
    }
    for (int i = 0; i < word.length; i++) {
      byte letter = bytes[start + i];
      if ((letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter) != word[i]) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBlank(byte letter) {
    return letter == ' ' || letter == '\t';
  }
}
