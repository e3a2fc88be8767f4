package dev.hellobench.host.process;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.secret.HomeFolder;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.secret.Secrets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a command so that it can be pasted into a shell. We run none through a shell ourselves.
 */
public final class CommandText {
  private static final Pattern PLAIN_IN_SH = Pattern.compile("[A-Za-z0-9_@%+=:,./-]+");
  private static final Pattern PLAIN_IN_CMD = Pattern.compile("[A-Za-z0-9_@+=:,./\\\\-]+");

  private static final String HOME = "\0";
  private static final Pattern VARIABLE = Pattern.compile(HOME + "|(?<!\\$)\\$\\{(\\w+)}");

  private CommandText() {}

  public static String of(List<String> words) {
    return words.stream()
        .map(Programs::shortened)
        .map(word -> withVariables(word, Platform.current()))
        .collect(joining(" "));
  }

  /** Quotes a word so that the shell puts in the secrets and the home folder. */
  static String withVariables(String word, Platform platform) {
    String text = HomeFolder.replace(word, HOME);
    StringBuilder quoted = new StringBuilder();
    int done = 0;
    for (Matcher found = VARIABLE.matcher(text); found.find(); ) {
      String name = found.group(1);
      if (name == null || Secrets.isPlaceholder(name)) {
        quoted.append(piece(text.substring(done, found.start()), platform));
        done = found.end();
        if (platform == Platform.WINDOWS) {
          quoted.append("%" + Objects.toString(name, "USERPROFILE") + "%");
        } else if (name == null && found.start() == 0 && text.startsWith("/", done)) {
          quoted.append("~/");
          done++;
        } else {
          quoted.append("\"" + Placeholders.of(Objects.toString(name, "HOME")) + "\"");
        }
      }
    }
    if (done == 0) {
      return quote(word, platform);
    }
    quoted.append(piece(text.substring(done), platform));
    return platform == Platform.WINDOWS ? quote(quoted.toString(), platform) : quoted.toString();
  }

  private static String piece(String text, Platform platform) {
    return text.isEmpty() || platform == Platform.WINDOWS ? text : quote(text, platform);
  }

  public static String quote(String word, Platform platform) {
    if (platform == Platform.WINDOWS) {
      // PowerShell would split -Duser.language=en at its dot.
      boolean plain = PLAIN_IN_CMD.matcher(word).matches() && !word.matches("-.*\\..*");
      return plain ? word : '"' + word.replace("\"", "\"\"") + '"';
    }
    return PLAIN_IN_SH.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
