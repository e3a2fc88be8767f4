package dev.hellobench.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** Variables for a tool that needs a secret in another form, and the shell lines that set them. */
public final class DerivedVariables {
  private static final Map<String, String> DEFINITIONS = new ConcurrentSkipListMap<>();

  private DerivedVariables() {}

  /** A placeholder for the template's text in Base64. The template holds only placeholders. */
  public static String base64(String template) {
    String value = Base64.getEncoder().encodeToString(Secrets.reveal(template).getBytes(UTF_8));
    String label = Placeholders.namesIn(template).get(0).replace(Secrets.PREFIX, "") + " base64";
    return define(
        Secrets.withhold(label, value), "%s=$(printf %%s \"%s\" | base64 | tr -d '\\n')", template);
  }

  /** A placeholder for the name of a temporary file that holds such a template's text. */
  public static String file(String template) {
    return define(
        Placeholders.of(Secrets.PREFIX + "BODY_FILE"),
        "%1$s=$(mktemp) && printf %%s \"%2$s\" >\"$%1$s\"",
        template);
  }

  private static String define(String placeholder, String line, String template) {
    DEFINITIONS.put(
        placeholder, line.formatted(Placeholders.namesIn(placeholder).get(0), template) + "\n");
    return placeholder;
  }

  /** The shell lines that set the variables which this command uses. */
  public static String definitionsFor(String command) {
    return DEFINITIONS.entrySet().stream()
        .filter(definition -> command.contains(definition.getKey()))
        .map(Map.Entry::getValue)
        .collect(joining());
  }
}
