package dev.hellobench.host;

import java.util.List;
import java.util.regex.Pattern;

/**
 * On Windows a program splits its own command line, and Java quotes only arguments with spaces. The
 * program would drop a quote within an argument, and java.exe would put file names in place of a *.
 */
final class WindowsArguments {
  // These split their line by other rules.
  private static final Pattern SHELL = Pattern.compile("(?i)(.*\\\\)?cmd(\\.exe)?|.*\\.(cmd|bat)");
  private static final Pattern SPECIAL = Pattern.compile("[*?\"]");

  private WindowsArguments() {}

  /** The words to give to Java, so that the program gets these. */
  static List<String> quoted(List<String> command) {
    if (SHELL.matcher(command.get(0)).matches()) {
      return command;
    }
    return command.stream().map(WindowsArguments::quoted).toList();
  }

  /** Backslashes are doubled only before a quote, which includes the closing one. */
  private static String quoted(String word) {
    return SPECIAL.matcher(word).find()
        ? '"' + word.replaceAll("(\\\\+)(?=\"|\\z)", "$1$1").replace("\"", "\\\"") + '"'
        : word;
  }
}
