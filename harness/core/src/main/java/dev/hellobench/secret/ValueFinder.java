package dev.hellobench.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds long secret values in a text with one character per byte. It searches for every short
 * fragment of a value, so it also finds a value that was cut off, wrapped or split.
 */
final class ValueFinder {
  /** A shorter value, such as 1, would also match unrelated text. */
  private static final int SHORTEST = 8;

  private static final int FRAGMENT = 12;
  private static final int LONGEST_PASSPHRASE = 64;
  private static final int HASH_BITS = 22;
  // A value within JSON, XML, a form, a cookie or a URL, but not the name before it.
  private static final Pattern PART =
      Pattern.compile("[^\\s\"'&;,<>@:=/{}\\[\\]]{8,}+(?!\"?\\s*(:|=[^=]))");
  private static final Pattern QUOTED_VALUE = Pattern.compile(":\\s*\"([^\"]{8,64})\"");
  private static final String THIS_MACHINE =
      "http://127.0.0.1: https://127.0.0.1: http://localhost: https://localhost:";

  private final Map<String, String> replacements = new HashMap<>();
  // Hashes of each fragment's first eight bytes, so that most positions need no map lookup.
  private final BitSet beginnings = new BitSet();

  void add(String value, String replacement) {
    Stream.of(
            Stream.of(value).filter(whole -> whole.length() <= LONGEST_PASSPHRASE),
            Stream.of(value.split("\\s+", -1)),
            PART.matcher(value).results().map(MatchResult::group),
            QUOTED_VALUE.matcher(value).results().map(found -> found.group(1)))
        .flatMap(parts -> parts)
        .filter(part -> part.getBytes(UTF_8).length >= SHORTEST)
        .distinct()
        .flatMap(SecretEncodings::of)
        .filter(spelling -> spelling.length() >= SHORTEST)
        .flatMap(ValueFinder::fragmentsOf)
        .filter(
            fragment -> !THIS_MACHINE.contains(fragment) && fragment.chars().distinct().count() > 1)
        .forEach(
            fragment -> {
              replacements.putIfAbsent(fragment, replacement);
              beginnings.set(hash(fragment, 0));
            });
  }

  String replaceAll(String bytes) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (int start = 0; !replacements.isEmpty() && start + SHORTEST <= bytes.length(); start++) {
      if (beginnings.get(hash(bytes, start))) {
        for (int end = Math.min(start + FRAGMENT, bytes.length()); end >= start + SHORTEST; end--) {
          String replacement = replacements.get(bytes.substring(start, end));
          if (replacement != null && end > done && !isPartOfAWord(bytes, start, end)) {
            if (start >= done) {
              result.append(bytes, done, start).append(replacement);
            }
            done = end;
          }
        }
      }
    }
    return done == 0 ? bytes : result.append(bytes, done, bytes.length()).toString();
  }

  /** The secret "response" must not match in "response_code". */
  private static boolean isPartOfAWord(String bytes, int start, int end) {
    return end - start < FRAGMENT
        && bytes.substring(start, end).matches("[a-z]+")
        && ((start > 0 && isOfAWord(bytes.charAt(start - 1)))
            || (end < bytes.length() && isOfAWord(bytes.charAt(end))));
  }

  private static boolean isOfAWord(char character) {
    return character == '_' || (character >= 'a' && character <= 'z');
  }

  private static Stream<String> fragmentsOf(String spelling) {
    int length = Math.min(FRAGMENT, spelling.length());
    return IntStream.rangeClosed(0, spelling.length() - length)
        .mapToObj(start -> spelling.substring(start, start + length));
  }

  private static int hash(String bytes, int start) {
    int hash = 0;
    for (int index = start; index < start + SHORTEST; index++) {
      hash = 31 * hash + bytes.charAt(index);
    }
    return hash & ((1 << HASH_BITS) - 1);
  }
}
