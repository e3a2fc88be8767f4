package dev.hellobench.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the secrets and the home folder out of what other programs have printed. */
public final class Scrubber {
  private static final int BYTES_AT_A_TIME = 1 << 20;
  private static final int SHORTEST_PHRASE = 4;

  private static final ValueFinder VALUES = new ValueFinder();
  // Longest first, because a phrase may begin with a shorter one.
  private static final Map<String, Phrase> PHRASES =
      new TreeMap<>(
          Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  static {
    // A user's server and a gate's build inherit the environment, and may print it.
    System.getenv()
        .forEach(
            (name, value) -> {
              if (SecretNames.isCertain(name) && !new File(value).isAbsolute()) {
                addValue(value, Placeholders.of(name));
              } else if (name.matches(".*(JAVA|MAVEN|GRADLE).*OPT(ION)?S|(?i).*_proxy")) {
                new Masking(
                        (flag, secret) -> {
                          addValue(secret, Masking.MASK);
                          addNamedValue(flag, secret, Masking.MASK);
                          return Masking.MASK;
                        })
                    .line(value);
              }
            });
  }

  /** The {@code piece} is a literal part of the pattern, and much faster to search for. */
  private record Phrase(String piece, Pattern pattern, String replacement) {}

  private Scrubber() {}

  /**
   * A long value is replaced in every encoding, even if only a part of it appears. A short one is
   * not.
   */
  public static synchronized void addValue(String value, String replacement) {
    VALUES.add(value, replacement);
  }

  /** A phrase, such as a path, is replaced only where all of it appears. */
  static synchronized void addPhrase(String phrase, String replacement) {
    if (phrase.length() >= SHORTEST_PHRASE) {
      add(phrase, "", phrase, replacement);
    }
  }

  /** Even a short value is replaced after its name, as in key=1, "key": "1" or [--key, 1]. */
  static synchronized void addNamedValue(String name, String value, String replacement) {
    if (!value.isEmpty()) {
      add(name + "=" + value, Pattern.quote(inBytes(name)) + "\\W{1,6}?", value, replacement);
    }
  }

  private static void add(String key, String before, String text, String replacement) {
    PHRASES.computeIfAbsent(
        key,
        any ->
            new Phrase(
                inBytes(text),
                Pattern.compile(
                    "(" + before + ")" + Pattern.quote(inBytes(text)) + "(?![A-Za-z0-9])"),
                "$1" + Matcher.quoteReplacement(inBytes(replacement))));
  }

  private static String inBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  public static String text(String text) {
    return new String(bytes(inBytes(text)).getBytes(ISO_8859_1), UTF_8);
  }

  /** Copies a log of any size and encoding. Returns whether anything was replaced. */
  public static boolean copy(InputStream in, OutputStream out) throws IOException {
    boolean changed = false;
    String rest = "";
    byte[] next;
    do {
      next = in.readNBytes(BYTES_AT_A_TIME);
      String read = rest + new String(next, ISO_8859_1);
      int lastLine = read.lastIndexOf('\n') + 1;
      int cut = next.length == 0 || lastLine == 0 ? read.length() : lastLine;
      String lines = read.substring(0, cut);
      String scrubbed = bytes(lines);
      out.write(scrubbed.getBytes(ISO_8859_1));
      changed |= !scrubbed.equals(lines);
      rest = read.substring(cut);
    } while (next.length > 0);
    return changed;
  }

  private static synchronized String bytes(String bytes) {
    String text = bytes;
    for (Phrase phrase : PHRASES.values()) {
      if (text.contains(phrase.piece())) {
        text = phrase.pattern().matcher(text).replaceAll(phrase.replacement());
      }
    }
    return HomeFolder.shorten(VALUES.replaceAll(text));
  }
}
