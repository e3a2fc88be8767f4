package dev.hellobench.importer.read;

import dev.hellobench.measure.load.Line;
import dev.hellobench.secret.Masking;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line without what terminals, Markdown and web pages have put into it.
 *
 * @param cells for tables, whose delimiters and labels must stay as they are
 * @param words for other text. It has ASCII digits, colons and spaces, and no table borders or
 *     secrets
 * @param isFence whether it opens or closes a Markdown code block
 */
public record SavedLine(int number, String cells, String words, boolean isFence) {
  private static final int KEPT_AT_EACH_END = 4000;
  private static final Pattern FENCE = Pattern.compile("[\\h>]*+(?:```|~~~)");
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?:\\e|\\^\\[|␛|\uFFFD)\\[[0-9;?]*+[A-Za-z]|\\[[0-9;]++m(?!s)|\\e\\][^\\a\\e]*+\\a?");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Cs}&&[^\\t]]|(?<=[0-9])[\u2009\u202F](?=[0-9]{3})");
  private static final Pattern EMPHASIS =
      Pattern.compile(
          "\\*++|`++|__++|\\\\(?=[\\[\\]()#*_>|+.!-])|</?(?:b|i|em|strong|span|font|code|mark|a)\\b[^<>]*+>");
  private static final Pattern BREAK = Pattern.compile("</?(?:br|p|div|pre|li)\\b[^<>]*+>");
  private static final Pattern QUOTE = Pattern.compile("^(?:\\h*+(?:>|#++(?=\\h|$)|//))++");
  private static final Pattern ODD_SPACE = Pattern.compile("[\\h&&[^ \\t]]");
  private static final Pattern WORD = Pattern.compile("\\S++");

  static SavedLine of(Line line) {
    String text = line.text();
    if (text.length() > 2 * KEPT_AT_EACH_END) {
      text =
          text.substring(0, KEPT_AT_EACH_END)
              + " "
              + text.substring(text.length() - KEPT_AT_EACH_END);
    }
    text = without(INVISIBLE, without(COLOUR, text));
    boolean isFence = isFence(text);
    text = BREAK.matcher(without(EMPHASIS, text)).replaceAll(" ");
    String cells = without(QUOTE, ODD_SPACE.matcher(unescaped(text)).replaceAll(" "));
    return new SavedLine(
        line.number(),
        cells,
        masked(Normalizer.normalize(cells, Normalizer.Form.NFKC))
            .replace("|", "  ")
            .replace('’', '\''),
        isFence);
  }

  public static boolean isFence(String text) {
    return FENCE.matcher(text).lookingAt();
  }

  boolean isBlank() {
    return words.isBlank();
  }

  public Line asRow() {
    return new Line(number, cells);
  }

  /** Masks secrets first. After a pattern has cut a URL, its password cannot be recognised. */
  private static String masked(String text) {
    return text.contains("@") || text.contains("?")
        ? WORD.matcher(text)
            .replaceAll(word -> Matcher.quoteReplacement(Masking.text(word.group())))
        : text;
  }

  private static String unescaped(String text) {
    return text.replace("&nbsp;", " ")
        .replace("&#160;", " ")
        .replace("&emsp;", " ")
        .replace("&gt;", ">")
        .replace("&lt;", "<")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }

  private static String without(Pattern noise, String text) {
    return noise.matcher(text).replaceAll("");
  }
}
