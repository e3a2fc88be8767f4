package dev.hellobench.render;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures, pads and wraps text by the columns that it takes in a terminal. */
public final class TerminalText {
  public static final int WIDTH = 100;

  private static final String WIDE =
      "\\p{IsHan}\\u3000-\\u30ff\\uac00-\\ud7af\\uff00-\\uff60\\u2018-\\u201d";
  private static final Pattern WIDE_CHARACTER = Pattern.compile("[" + WIDE + "]");
  // A word, or one wide character; either with the punctuation that must stay on its line.
  private static final Pattern UNBREAKABLE =
      Pattern.compile("( *)([（“]*(?:[" + WIDE + "]|[^ " + WIDE + "]+)[，。；：、！？）”]*)");

  private TerminalText() {}

  /** A Chinese character takes two columns. */
  public static int width(String text) {
    return text.codePointCount(0, text.length())
        + (int) WIDE_CHARACTER.matcher(text).results().count();
  }

  /** The text, and spaces after it up to that width. */
  public static String padded(String text, int width) {
    return text + padding(text, width);
  }

  public static String padding(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text)));
  }

  /** Breaks a text at the terminal's width, and indents the lines after the first. */
  public static String wrap(String text, String indent) {
    StringBuilder lines = new StringBuilder();
    int column = 0;
    Matcher piece = UNBREAKABLE.matcher(text.replaceAll("\\p{Cc}+", " ").strip());
    while (piece.find()) {
      boolean fits = column == 0 || column + width(piece.group()) <= WIDTH - indent.length();
      lines.append(fits ? piece.group() : "\n" + indent + piece.group(2));
      column = fits ? column + width(piece.group()) : width(piece.group(2));
    }
    return lines.toString();
  }
}
