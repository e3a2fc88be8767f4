package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.importer.read.TextLines;
import dev.hellobench.measure.load.Line;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of a saved text that is a JTL in XML, from its root element on, for an XML parser. */
public final class XmlSection extends Reader {
  private static final String ROOT = "<testResults";
  private static final String END = "</testResults>";
  private static final Pattern START =
      Pattern.compile(
          "^[\\h>\\uFEFF]*+(?:<[?!].*?>\\h*+)?"
              + "(?=<testResults\\b[^<>]*+(?:>\\s*+(?:<|$)|$)|<(?:httpSample|sample)\\h[^<>]*\\bt=[\"'])");

  private static final Pattern SAMPLE_END =
      Pattern.compile(
          "[\\h>]*+(?:</(?:httpSample|sample)>|<(?:httpSample|sample)\\h[^<>]*/>)\\h*+");
  private static final Pattern PROSE = Pattern.compile("[\\h>]*+[^<]");

  /** JMeter copies control characters from an answer into the file, though XML forbids them. */
  private static final Pattern FORBIDDEN =
      Pattern.compile(
          "&#(?:x0*(?:1?\\p{XDigit}|[dD][89a-fA-F]\\p{XDigit}{2}|[fF]{3}[eEfF])|0*(?:[12]?[0-9]|3[01]));"
              + "|[\\x00-\\x08\\x0B-\\x1F\\u00A0\\uFFFE\\uFFFF]");

  private final TextLines lines;
  private final boolean isInFence;
  private String piece;
  private int position;
  private int line;
  private boolean isLast;
  private boolean isExhausted;
  private String lastFilled = "";

  private XmlSection(Line first, TextLines lines, boolean isInFence) {
    this.lines = lines;
    this.isInFence = isInFence;
    line = first.number();
    piece = (first.text().startsWith(ROOT) ? "" : ROOT + ">") + upToTheEnd(first.text());
  }

  /** Empty unless the line begins with the root, or with a sample that was copied out of one. */
  static Optional<XmlSection> startingWith(Line line, TextLines rest, boolean isInFence) {
    Matcher start = START.matcher(line.text());
    return start.lookingAt()
        ? Optional.of(
            new XmlSection(
                new Line(line.number(), line.text().substring(start.end())), rest, isInFence))
        : Optional.empty();
  }

  public static boolean begins(String text) {
    return START.matcher(text).lookingAt();
  }

  /** The parser has asked for more than there is, and the closing tag has not come. */
  boolean isCutOff() {
    return isExhausted && !isLast;
  }

  /** The line that the parser has reached. */
  int line() {
    return line;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (position == piece.length()) {
      if (!advance()) {
        return -1;
      }
    }
    int count = Math.min(length, piece.length() - position);
    piece.getChars(position, position + count, into, offset);
    position += count;
    return count;
  }

  private boolean advance() throws IOException {
    Optional<Line> next = isLast || isExhausted ? Optional.empty() : lines.nextPiece();
    if (next.isPresent() && isBeyond(next.get().text())) {
      lines.putBack(next.get());
      next = Optional.empty();
    }
    isExhausted = next.isEmpty();
    if (next.isPresent()) {
      String lineEnds = "\n".repeat(next.get().number() - line);
      line = next.get().number();
      piece = lineEnds + upToTheEnd(next.get().text());
      position = 0;
    }
    return !isExhausted;
  }

  /** A killed JMeter leaves its file open, and the next run or the notes go on below it. */
  private boolean isBeyond(String text) {
    return text.startsWith("<?xml")
        || text.startsWith(ROOT)
        || (isInFence && SavedLine.isFence(text))
        || (PROSE.matcher(text).lookingAt() && SAMPLE_END.matcher(lastFilled).matches());
  }

  private String upToTheEnd(String text) {
    lastFilled = text.isBlank() ? lastFilled : text;
    int end = text.indexOf(END);
    isLast = end >= 0;
    String own = isLast ? text.substring(0, end + END.length()) : text;
    if (own.length() < text.length()) {
      lines.putBack(new Line(line, text.substring(own.length())));
    }
    return mayBeForbidden(own) ? FORBIDDEN.matcher(own).replaceAll(" ") : own;
  }

  /** Few lines are, and the pattern would take most of the time. */
  private static boolean mayBeForbidden(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
        return true;
      }
    }
    return text.contains("&#");
  }

  /** Passes over the rest, whose saved answers must not be taken for other outputs. */
  @Override
  public void close() throws IOException {
    while (advance()) {
      position = piece.length();
    }
  }
}
