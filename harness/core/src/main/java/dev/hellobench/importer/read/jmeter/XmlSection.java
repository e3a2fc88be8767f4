package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.importer.read.TextLines;
import dev.hellobench.measure.load.Line;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives an XML parser the part of a saved text that is an XML JTL. */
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

  /** JMeter copies control characters from a response into the file, though XML forbids them. */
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

  /** Empty unless the line begins with the root element or with a sample. */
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

  /** Whether the text ended before the closing tag. */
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
    if (next.isPresent() && isAfterTheXml(next.get().text())) {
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

  /** If JMeter was killed, the closing tag is missing. The next run or a note may follow. */
  private boolean isAfterTheXml(String text) {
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

  /** A fast check, because running the pattern on every line would take most of the time. */
  private static boolean mayBeForbidden(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
        return true;
      }
    }
    return text.contains("&#");
  }

  /** Skips the rest, so that saved response bodies are not read as other outputs. */
  @Override
  public void close() throws IOException {
    while (advance()) {
      position = piece.length();
    }
  }
}
