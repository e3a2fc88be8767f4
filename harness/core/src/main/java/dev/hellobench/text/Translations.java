package dev.hellobench.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.IntStream;

/**
 * The translations in the resources beside this class. A file holds pairs of lines: the English,
 * and under it the translation. Empty lines and those that begin with "# " are passed over. A line
 * that begins or ends with a space is written between two bars: |, on battery |
 */
final class Translations {
  static final List<String> FILES =
      List.of(
          "tables", "conditions", "page", "import", "commands", "trials", "experiments", "gate");

  private static final Pattern PLACE = Pattern.compile("\\{([0-9])}");
  // A template with fewer fixed characters, such as "{0} to {1}", would match other people's text.
  // It is recognised only around single words, of which one has a digit.
  private static final int LEAST_TO_RECOGNISE = 12;
  private static final int LONGEST_TO_RECOGNISE = 1000;
  // A sentence that is added to any other, like a hint. It comes off first, or a value would
  // swallow it.
  private static final Pattern AFTERTHOUGHT = Pattern.compile("\\{0} [A-Z][a-z]+ .*");

  private record Shape(
      String longestPiece, Pattern english, List<Integer> places, String translation) {}

  private static final class Chinese {
    static final Translations BOOK = new Translations("zh");
  }

  private final Map<String, String> translations = new HashMap<>();
  private final List<Shape> shapes;

  private Translations(String language) {
    FILES.forEach(
        file ->
            pairs(language, file)
                .forEach(pair -> translations.put(pair.getKey(), pair.getValue())));
    shapes =
        translations.keySet().stream()
            .filter(english -> PLACE.matcher(english).find())
            .sorted(
                Comparator.comparing(Translations::isAfterthought)
                    .thenComparing(Translations::fixedLength)
                    .reversed()
                    .thenComparing(Comparator.naturalOrder()))
            .map(this::shape)
            .toList();
  }

  static Translations chinese() {
    return Chinese.BOOK;
  }

  String translate(String english) {
    return translations.getOrDefault(english, english);
  }

  /** Finds the template that the text was made from. Its values may be such texts in turn. */
  String recognise(String text) {
    if (translations.containsKey(text) || text.length() > LONGEST_TO_RECOGNISE) {
      return translate(text);
    }
    for (Shape shape : shapes) {
      if (!text.contains(shape.longestPiece())) {
        continue; // Far cheaper than a pattern that fails.
      }
      Matcher match = shape.english().matcher(text);
      if (match.matches()) {
        Map<Integer, String> values = new TreeMap<>();
        for (int group = 1; group <= match.groupCount(); group++) {
          String value = match.group(group);
          // A single word is a name or a number.
          values.put(shape.places().get(group - 1), value.contains(" ") ? recognise(value) : value);
        }
        return fill(shape.translation(), List.copyOf(values.values()));
      }
    }
    return text;
  }

  static String fill(String template, List<?> values) {
    return values.isEmpty()
        ? template
        : PLACE
            .matcher(template)
            .replaceAll(
                place ->
                    Matcher.quoteReplacement(
                        String.valueOf(values.get(Integer.parseInt(place.group(1))))));
  }

  static List<Map.Entry<String, String>> pairs(String language, String file) {
    try (InputStream in =
        requireNonNull(Translations.class.getResourceAsStream(language + "/" + file + ".txt"))) {
      List<String> lines =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("# "))
              .map(line -> line.replaceFirst("^\\|(.*)\\|$", "$1"))
              .toList();
      return IntStream.iterate(0, line -> line < lines.size(), line -> line + 2)
          .mapToObj(line -> Map.entry(lines.get(line), lines.get(line + 1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Shape shape(String english) {
    boolean isDistinct = fixedLength(english) >= LEAST_TO_RECOGNISE || isAfterthought(english);
    Collector<CharSequence, ?, String> withValues =
        isDistinct ? joining("(.*?)") : joining("(\\S+)", "(?=.*[0-9])", "");
    List<String> pieces = List.of(PLACE.split(english, -1));
    return new Shape(
        Collections.max(pieces, Comparator.comparing(String::length)),
        Pattern.compile(pieces.stream().map(Pattern::quote).collect(withValues)),
        PLACE.matcher(english).results().map(place -> Integer.valueOf(place.group(1))).toList(),
        translate(english));
  }

  private static boolean isAfterthought(String english) {
    return AFTERTHOUGHT.matcher(english).matches();
  }

  private static int fixedLength(String english) {
    return PLACE.matcher(english).replaceAll("").length();
  }
}
