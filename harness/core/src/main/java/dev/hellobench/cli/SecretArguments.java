package dev.hellobench.cli;

import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.file.SecretWithholder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Withholds the secrets of a command line before it is parsed, so that nothing can repeat them. */
final class SecretArguments {
  private static final Pattern PASSED_ON =
      Pattern.compile("--(server|jvm|(baseline|candidate)(-jvm)?)-arg");

  // In --server-arg=--token --server-arg=abc, the first value names the second.
  private final Map<String, String> lastValues = new HashMap<>();

  private SecretArguments() {}

  static String[] withhold(String... typed) {
    SecretArguments arguments = new SecretArguments();
    String[] withheld = typed.clone();
    for (int index = 0; index < typed.length; index++) {
      String[] optionAndValue = typed[index].split("=", 2);
      String option = optionAndValue[0];
      if (typed[index].matches("(?s)-H[^=].*")) {
        withheld[index] = "-H" + header(typed[index].substring(2));
      } else if (isSensitive(option) && optionAndValue.length == 2) {
        withheld[index] = option + "=" + arguments.value(option, optionAndValue[1]);
      } else if (isSensitive(option) && index + 1 < typed.length) {
        index++;
        withheld[index] = arguments.value(option, typed[index]);
      }
    }
    return withheld;
  }

  private static boolean isSensitive(String option) {
    return PASSED_ON.matcher(option).matches()
        || List.of("--build", "--url", "--path", "--add", "-H", "--header", "--body")
            .contains(option);
  }

  private String value(String option, String value) {
    return switch (option) {
      case "--build" -> Secrets.withholdInLine("", value);
      case "-H", "--header" -> header(value);
      case "--body" -> new SecretWithholder("").body(value);
      case "--url", "--path" -> Secrets.withholdInUrl("", value);
      case "--add" -> {
        String url = value.replaceFirst("^[^/\\\\]*?=", "");
        yield url.contains("://")
            ? value.substring(0, value.length() - url.length()) + Secrets.withholdInUrl("", url)
            : value;
      }
      default ->
          Secrets.withholdInWords(
                  "", List.of(Objects.toString(lastValues.put(option, value), ""), value))
              .get(1);
    };
  }

  private static String header(String typed) {
    String[] sides = typed.split(":", 2);
    return sides.length < 2
        ? typed
        : sides[0] + ": " + new SecretWithholder("").header(sides[0].strip(), sides[1].strip());
  }
}
