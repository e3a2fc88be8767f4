package dev.hellobench.secret;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads text in which ${NAME} stands for a value, and $${ for a literal ${. */
public final class Placeholders {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\$\\{|\\$\\{([A-Za-z_]\\w*)}");
  private static final String MARK = "hellobench0mark";
  private static final Pattern MARKED = Pattern.compile(MARK + "(\\w*?)" + MARK);

  private Placeholders() {}

  public static String of(String name) {
    return "${" + name + "}";
  }

  public static List<String> namesIn(String template) {
    return PLACEHOLDER
        .matcher(template)
        .results()
        .map(found -> found.group(1))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The text with each placeholder replaced by the value for its name. */
  public static String fill(String template, UnaryOperator<String> valueOf) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null ? "${" : valueOf.apply(found.group(1))));
  }

  /** Writes each placeholder as a plain word, which no encoder changes. */
  public static String mark(String template) {
    return fill(template, name -> MARK + name + MARK);
  }

  public static boolean hasMarks(String text) {
    return MARKED.matcher(text).find();
  }

  /** Replaces the words that {@link #mark} wrote. */
  public static String fillMarks(String marked, UnaryOperator<String> valueOf) {
    return MARKED
        .matcher(marked)
        .replaceAll(found -> Matcher.quoteReplacement(valueOf.apply(found.group(1))));
  }

  /** The template that stands for exactly this text. */
  public static String escape(String text) {
    return text.replace("${", "$${");
  }
}
