package dev.hellobench.suite.file;

import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.secret.PublicValues;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.Catalogue;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces the values of a suite's entry with placeholders, unless they are known to be no secret.
 *
 * @param owner the server's or scenario's name, which becomes part of each placeholder's name
 */
public record SecretWithholder(String owner) {
  private static final Pattern SCHEME = Pattern.compile("(?i)(bearer|basic|token|apikey) +");
  private static final Pattern PLAIN_WORDS =
      Pattern.compile("(\\p{L}{1,12}([ ,.!，。！\\n]+|$)){0,12}");

  public String path(String typed) {
    String template = Secrets.withholdInUrl(owner, typed);
    if (template.matches("\\$\\{\\w+}.*")) {
      return template; // It is checked later, when the variable is read.
    }
    Values.requirePath(template);
    String encoded = ServerUrl.encode(Placeholders.mark(template));
    return Placeholders.fillMarks(Placeholders.escape(encoded), Placeholders::of);
  }

  public String header(String name, String value) {
    if (PublicValues.header(name)) {
      return value;
    }
    Matcher scheme = SCHEME.matcher(value);
    int start = name.matches("(?i)(proxy-)?authorization") && scheme.lookingAt() ? scheme.end() : 0;
    return value.substring(0, start) + unlessVariables(name, value.substring(start));
  }

  public String body(String text) {
    return PublicValues.body(text) ? text : unlessVariables("body", text);
  }

  String expectedBody(String text) {
    boolean isBuiltIn =
        Catalogue.scenarios().values().stream()
            .anyMatch(scenario -> scenario.expectBody().equals(Optional.of(text)));
    return isBuiltIn || PLAIN_WORDS.matcher(text).matches()
        ? text
        : unlessVariables("expect body", text);
  }

  String variable(String name, String value) {
    return PublicValues.variable(name, value)
        ? value
        : Secrets.withholdAroundPort(owner + " " + name, value);
  }

  List<String> words(List<String> words) {
    return Secrets.withholdInWords(owner, words);
  }

  /** A list of one item is a command line for the shell. */
  List<String> command(List<String> words) {
    return words.size() == 1 ? List.of(Secrets.withholdInLine(owner, words.get(0))) : words(words);
  }

  private String unlessVariables(String label, String template) {
    return Placeholders.fill(template, any -> "").isEmpty()
        ? template
        : Secrets.withhold(owner + " " + label, template);
  }
}
