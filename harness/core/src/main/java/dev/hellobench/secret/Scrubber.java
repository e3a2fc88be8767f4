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
  // The longest first, as one may begin with another.
  private static final Map<String, String> PHRASES =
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
                          addPhrase(flag + "=" + secret, flag + "=" + Masking.MASK);
                          return Masking.MASK;
                        })
                    .line(value);
              }
            });
  }

  private Scrubber() {}

  /** A long value is replaced in every encoding, and also in part. A short one is left alone. */
  public static synchronized void addValue(String value, String replacement) {
    VALUES.add(value, replacement);
  }

  /**
   * A phrase is replaced where it stands whole, such as a short password with the name before it.
   */
  public static synchronized void addPhrase(String phrase, String replacement) {
    if (phrase.length() >= SHORTEST_PHRASE
        && !phrase.equals(replacement)
        && !phrase.matches(".*(=|://)")) {
      PHRASES.put(phrase, replacement);
    }
  }

  public static String text(String text) {
    return new String(
        bytes(new String(text.getBytes(UTF_8), ISO_8859_1)).getBytes(ISO_8859_1), UTF_8);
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
    for (Map.Entry<String, String> phrase : PHRASES.entrySet()) {
      String wanted = new String(phrase.getKey().getBytes(UTF_8), ISO_8859_1);
      if (text.contains(wanted)) {
        text =
            text.replaceAll(
                Pattern.quote(wanted) + "(?![A-Za-z0-9])",
                Matcher.quoteReplacement(
                    new String(phrase.getValue().getBytes(UTF_8), ISO_8859_1)));
      }
    }
    return HomeFolder.shorten(VALUES.replaceAll(text));
  }
}
