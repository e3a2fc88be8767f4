package dev.hellobench.process;

import static java.util.stream.Collectors.joining;

import dev.hellobench.model.Platform;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Writes a command so that it can be pasted into a shell. We run none through a shell ourselves.
 */
public final class CommandText {
  private static final Pattern PLAIN_IN_SH = Pattern.compile("[A-Za-z0-9_@%+=:,./-]+");
  private static final Pattern PLAIN_IN_CMD = Pattern.compile("[A-Za-z0-9_@+=:,./\\\\-]+");

  private CommandText() {}

  public static String of(List<String> words) {
    return words.stream()
        .map(Programs::shortened)
        .map(word -> quote(word, Platform.current()))
        .collect(joining(" "));
  }

  static String quote(String word, Platform platform) {
    if (platform == Platform.WINDOWS) {
      // PowerShell would split -Duser.language=en at its dot.
      boolean plain = PLAIN_IN_CMD.matcher(word).matches() && !word.matches("-.*\\..*");
      return plain ? word : '"' + word.replace("\"", "\"\"") + '"';
    }
    return PLAIN_IN_SH.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
