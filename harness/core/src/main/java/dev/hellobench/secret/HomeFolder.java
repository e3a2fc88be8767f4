package dev.hellobench.secret;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the user's home folder as ~, because its path contains the user's name. */
public final class HomeFolder {
  // Not in the middle of another path or of a URL.
  private static final String BEFORE = "(?:(?<![\\w.~/\\\\\\]}-])|(?<=file://))";
  private static final String AFTER = "(?![\\w-]|\\.\\w)";
  private static final Pattern TILDE =
      Pattern.compile(BEFORE + "~((?:[/\\\\][^\\s:;,]*)?)(?![^\\s:;,])");
  private static final int SHORTEST = 4;

  // Java asks the system and the shell reads HOME, so the two can differ.
  private static final List<String> HERE =
      Stream.of(System.getenv("HOME"), System.getProperty("user.home"))
          .filter(Objects::nonNull)
          .map(File::new)
          .filter(File::isAbsolute)
          .map(File::getPath)
          .filter(path -> path.length() >= SHORTEST)
          .distinct()
          .toList();
  private static final Set<String> ALL = new HashSet<>(HERE);
  private static volatile Pattern pattern = pattern();

  private HomeFolder() {}

  /** Adds the home folder on another host. */
  public static synchronized void add(String path) {
    if (path.length() >= SHORTEST && ALL.add(path)) {
      pattern = pattern();
    }
  }

  public static String shorten(String text) {
    return replace(text, "~");
  }

  public static String replace(String text, String replacement) {
    return pattern.matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
  }

  /** The reverse of {@link #shorten}, for this machine. */
  public static String expand(String text) {
    return TILDE
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(inHome(found.group(1))));
  }

  private static String inHome(String path) {
    Stream<String> havingIt = HERE.stream().filter(home -> new File(home + path).exists());
    return Stream.concat(havingIt, HERE.stream()).findFirst().orElse("~") + path;
  }

  private static Pattern pattern() {
    String homes =
        ALL.stream()
            // JSON and file: URLs write a Windows path differently.
            .flatMap(
                home ->
                    Stream.of(
                        home,
                        home.replace("\\", "\\\\"),
                        home.contains("\\") ? "/" + home.replace('\\', '/') : home,
                        home.replace('\\', '/')))
            // Logs are read as bytes, so match the encoded forms too.
            .flatMap(SecretEncodings::inBytesToo)
            .distinct()
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(joining("|"));
    // Checking the first character first makes this fast enough for whole logs.
    return Pattern.compile(
        homes.isEmpty() ? "(?!)" : "(?=[/\\\\A-Z])" + BEFORE + "(?:" + homes + ")" + AFTER);
  }
}
