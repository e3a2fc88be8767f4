package dev.hellobench.secret;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The secrets of this process. A plan holds only a placeholder for each, so that it can be stored
 * and shown. The value is put back where a request is sent or a program is started.
 */
public final class Secrets {
  /** The prefix of the variables that hellobench names itself. */
  public static final String PREFIX = "WITHHELD_";

  private static final Pattern WITHHELD = Pattern.compile("\\$\\{(" + PREFIX + "\\w+)}");
  // The launcher fills in {port}, {host} and {backend.url} before the secrets, so they must stay
  // visible.
  private static final String ADDRESS = "\\{(port|host|[\\p{L}\\p{N}._-]{1,40}\\.(url|host|port))}";
  private static final Pattern AROUND_PORT_OR_HOST =
      Pattern.compile("(?<!\\$)(?=" + ADDRESS + ")|(?<=(?<!\\$)" + ADDRESS + ")");
  private static final Pattern NAMED_PLACEHOLDER =
      Pattern.compile("(?<![\\w.-])(?:-D|-+)?([\\w.-]++)[= ]\\$\\{(\\w+)}");
  private static final Pattern LOGIN_PLACEHOLDER = Pattern.compile("://\\$\\{(\\w+)}@");

  private static final Map<String, String> TEMPLATES_BY_NAME = new ConcurrentHashMap<>();
  private static final Map<String, String> TEMPLATES_BY_TEXT = new ConcurrentHashMap<>();
  private static final Set<String> IN_USE = ConcurrentHashMap.newKeySet();

  private Secrets() {}

  /**
   * Keeps a value, and returns its placeholder. The name is made from the label alone, so a suite
   * gives the same names when it is read again.
   *
   * @param template the value, in which placeholders stand for environment variables
   */
  public static synchronized String withhold(String label, String template) {
    String stem =
        PREFIX
            + label.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_").replaceAll("^_|_$", "");
    String name = stem;
    for (int number = 2;
        !TEMPLATES_BY_NAME.computeIfAbsent(name, any -> template).equals(template);
        number++) {
      name = stem + "_" + number;
    }
    if (Placeholders.namesIn(template).isEmpty()) {
      valueOf(name); // An error message could quote it before it is ever used.
    }
    return Placeholders.of(name);
  }

  /** The same for a value in which {port} and {host} are still to be filled in. */
  public static String withholdAroundPort(String label, String template) {
    return AROUND_PORT_OR_HOST
        .splitAsStream(template)
        .map(
            piece ->
                piece.matches(ADDRESS) || PublicValues.address(Placeholders.fill(piece, any -> ""))
                    ? piece
                    : withhold(label, piece))
        .collect(joining());
  }

  /** The words of a command, with the values of flags such as --token withheld. */
  public static List<String> withholdInWords(String label, List<String> words) {
    Masking masking = ofLiterals(label);
    return IntStream.range(0, words.size())
        .mapToObj(index -> masking.word(index == 0 ? "" : words.get(index - 1), words.get(index)))
        .toList();
  }

  public static String withholdInLine(String label, String shellLine) {
    return ofLiterals(label).line(shellLine);
  }

  /** A URL or a path, with its login and its secret query values withheld. */
  public static String withholdInUrl(String label, String template) {
    return new Masking(
            (name, value) ->
                Placeholders.fill(value, any -> "").matches(":?")
                    ? value
                    : withhold(
                        label + " " + name,
                        name.equals(Masking.LOGIN_NAME) ? plainLogin(value) : value))
        .url(template);
  }

  /** The login as Basic authentication sends it. In this part of a URL, + is not a space. */
  private static String plainLogin(String login) {
    return SecretEncodings.decoded(
            login.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"))
        + (login.contains(":") ? "" : ":");
  }

  private static Masking ofLiterals(String label) {
    return new Masking(
        (name, value) -> withholdAroundPort(label + " " + name, Placeholders.escape(value)));
  }

  /** The variables that have to be set before the template can be revealed. */
  public static Stream<String> missingIn(String template) {
    return Placeholders.namesIn(template).stream()
        .flatMap(
            name ->
                TEMPLATES_BY_NAME.containsKey(name)
                    ? Placeholders.namesIn(TEMPLATES_BY_NAME.get(name)).stream()
                    : Stream.of(name))
        .filter(name -> System.getenv(name) == null);
  }

  /** The same for words of a command, where only our own placeholders count. */
  public static Stream<String> missingInWords(String words) {
    return WITHHELD.matcher(words).results().flatMap(found -> missingIn(found.group()));
  }

  public static String reveal(String template) {
    if (!template.contains("${")) {
      return template;
    }
    noteNamedValues(template);
    String text = Placeholders.fill(template, Secrets::valueOf);
    if (!Placeholders.namesIn(template).isEmpty()) {
      TEMPLATES_BY_TEXT.put(text, template);
    }
    return text;
  }

  /** Reveals the value of the header or variable with that name. */
  public static String revealNamed(String name, String template) {
    noteNamedValues(name + "=" + template);
    return reveal(template);
  }

  /** Makes commands and messages show the template instead of this part of a URL. */
  public static void showAs(String text, String template) {
    if (!Placeholders.namesIn(template).isEmpty()) {
      TEMPLATES_BY_TEXT.put(text, template);
      Scrubber.addPhrase(text, template);
    }
  }

  /** The reverse of {@link #reveal}. */
  public static String templateOf(String text) {
    return TEMPLATES_BY_TEXT.getOrDefault(text, text);
  }

  /** The reverse of {@link #withholdInWords}. */
  public static List<String> revealWords(List<String> words) {
    String line = String.join(" ", words);
    if (!WITHHELD.matcher(line).find()) {
      return words;
    }
    noteNamedValues(line);
    Function<MatchResult, String> value =
        found ->
            Matcher.quoteReplacement(
                canReveal(found.group()) ? valueOf(found.group(1)) : found.group());
    return words.stream().map(word -> WITHHELD.matcher(word).replaceAll(value)).toList();
  }

  /** Whether ${NAME} in a command is ours, so that the shell must expand it. */
  public static boolean isPlaceholder(String name) {
    return name.startsWith(PREFIX) || IN_USE.contains(name);
  }

  public static boolean any() {
    return !IN_USE.isEmpty();
  }

  private static String valueOf(String name) {
    String template = TEMPLATES_BY_NAME.get(name);
    String value =
        template == null
            ? fromEnvironment(name)
            : Placeholders.fill(template, Secrets::fromEnvironment);
    return inUse(name, value);
  }

  private static String fromEnvironment(String name) {
    String value = requireNonNull(System.getenv(name), name);
    Scrubber.addNamedValue(name, value, Placeholders.of(name)); // Child processes inherit it.
    return inUse(name, value);
  }

  private static String inUse(String name, String value) {
    if (IN_USE.add(name)) {
      Scrubber.addValue(value, Placeholders.of(name));
    }
    return value;
  }

  /** A value that is too short to search for can still be found by the name before it. */
  private static void noteNamedValues(String template) {
    for (Matcher found = NAMED_PLACEHOLDER.matcher(template); found.find(); ) {
      String variable = found.group(2);
      if (SecretNames.isSecret(found.group(1)) && canReveal(found.group())) {
        Scrubber.addNamedValue(found.group(1), valueOf(variable), Placeholders.of(variable));
      }
    }
    for (Matcher found = LOGIN_PLACEHOLDER.matcher(template); found.find(); ) {
      if (canReveal(found.group())) {
        Scrubber.addPhrase("://" + valueOf(found.group(1)) + "@", found.group());
      }
    }
  }

  private static boolean canReveal(String template) {
    return missingIn(template).findAny().isEmpty();
  }
}
