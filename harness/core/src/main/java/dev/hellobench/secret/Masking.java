package dev.hellobench.secret;

import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets in a URL, a flag or a command line by their names, and replaces them. */
public final class Masking {
  static final String MASK = "***";
  static final String LOGIN_NAME = "login";

  private static final String QUOTED = "\"[^\"]*\"|'[^']*'";
  // A name begins only where a word does, so a long word is not read again from each letter.
  private static final String NAME = "(?<![\\w.%-])(?<name>[\\w.%-]++(?:\\[[\\w-]*+])*+)";

  private static final Pattern LOGIN =
      Pattern.compile(
          "(?:://|^(?=[^\\s/@:=]*+:[^\\s/]*@))(?<value>[^\\s/:\\[]*+:(?!(?:[0-9]+|\\$?\\{\\w+})[/?#,])\\S+|[^\\s/?]+)@");
  private static final Pattern IN_A_QUERY = Pattern.compile("[?&;]" + NAME + "=(?<value>[^&#]+)");
  private static final Pattern IN_A_LINE =
      Pattern.compile(NAME + "=(?=(?<value>(?:" + QUOTED + "|[^\\s&;|\"'<>])++))");
  private static final Pattern IN_A_WORD =
      Pattern.compile(NAME + "=(?=(?<value>.+))", Pattern.DOTALL);
  private static final Pattern IN_JSON =
      Pattern.compile("\"" + NAME + "\\\\?\"\\s*:\\s*\\\\?\"(?<value>[^\"]*[^\"\\\\])");
  private static final Pattern FLAG = Pattern.compile("--?([\\w.-]+)");
  private static final Pattern AFTER_A_FLAG =
      Pattern.compile(
          "(?<!\\S)(?:--|-(?![\\w.-]++\\h++-))(?<name>[\\w.-]++)\\h++(?=(?<value>"
              + QUOTED
              + "|(?!--)[^\\s\"']\\S*))");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?<!\\S)(?:-H|--header)[\\h=]*(?<quote>[\"'‘“])?(?<name>[\\w.-]++)\\h*:\\h*(?<value>(?:(?!\\k<quote>(?!\\S)|[’”]|"
              + " -| https?://).)++)");
  // The options of ab, sb and curl that take a login or a cookie.
  private static final Pattern LOGIN_OR_COOKIE =
      Pattern.compile(
          "(?<!\\S)(?:-[APCUub]|--user|--cookie)\\h+[\"']?(?!\\w+://)(?<value>[^\\s:=\"']*+[:=][^\\s\"']+)");
  private static final Pattern NO_SECRET =
      Pattern.compile("(?i)true|false|\\{port}|\\*+|[\"']?\\$\\{\\w+}[\"']?");

  private final BinaryOperator<String> replacement;

  /** The {@code replacement} is given the name and the value of each secret. */
  Masking(BinaryOperator<String> replacement) {
    this.replacement = replacement;
  }

  /** Replaces each secret in the line with ***, and the home folder with ~. */
  public static String text(String line) {
    Masking masking = new Masking((name, value) -> MASK);
    return HomeFolder.shorten(
        masking.line(masking.replace(LOGIN_OR_COOKIE, line, any -> LOGIN_NAME, any -> true)));
  }

  /** A URL, or its path and query. */
  String url(String url) {
    return named(IN_A_QUERY, logins(url));
  }

  /** A line for a shell, in which spaces and quotes end a value. */
  String line(String line) {
    String masked = replace(HEADER, line, Masking::nameOf, name -> !PublicValues.header(name));
    return named(IN_A_LINE, named(AFTER_A_FLAG, named(IN_JSON, logins(masked))));
  }

  /** One word of a command, in which a value goes on to the end. */
  String word(String before, String word) {
    Matcher flag = FLAG.matcher(before);
    // A token may begin with a dash. After --token, only another long option is not the value.
    boolean isNextFlag = word.startsWith(before.startsWith("--") ? "--" : "-");
    if (flag.matches() && SecretNames.isSecret(flag.group(1)) && !isNextFlag) {
      return replaced(flag.group(1), word);
    }
    String masked = named(IN_JSON, logins(word));
    // As in: sh -c 'app --token abc'
    return before.matches("-l?c|/[cC]")
        ? line(word)
        : named(IN_A_WORD, named(AFTER_A_FLAG, masked));
  }

  private String logins(String text) {
    return replace(LOGIN, text, any -> LOGIN_NAME, any -> true);
  }

  private String named(Pattern pattern, String text) {
    return replace(pattern, text, Masking::nameOf, SecretNames::isSecret);
  }

  private static String nameOf(Matcher found) {
    return found.group("name").replaceFirst("^-D", "");
  }

  private String replace(
      Pattern pattern, String text, Function<Matcher, String> naming, Predicate<String> isSecret) {
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (Matcher found = pattern.matcher(text); found.find(); ) {
      String name = naming.apply(found);
      if (found.start("value") >= done && isSecret.test(name)) {
        masked
            .append(text, done, found.start("value"))
            .append(replaced(name, found.group("value")));
        done = found.end("value");
      }
    }
    return masked.append(text, done, text.length()).toString();
  }

  private String replaced(String name, String value) {
    return NO_SECRET.matcher(value).matches() ? value : replacement.apply(name, value);
  }
}
