package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.render.TerminalText;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.Console;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Fits what a command prints to the terminal. */
public final class Terminal {
  private static final String UNDER_THE_NAME = " ".repeat("hellobench: ".length());

  private Terminal() {}

  /**
   * Chinese is wrapped, since a terminal may break it within a character. English stays on one
   * line, where scripts look for it.
   */
  public static String fit(String text, String indent) {
    return Messages.language() == Language.EN ? text : TerminalText.wrap(text, indent);
  }

  /** A name in a column that ends at that width, and a text beside it. */
  public static String beside(String name, int width, String text) {
    return TerminalText.padded(name, width) + fit(text, " ".repeat(width));
  }

  /** The items of a list that follows a colon, each on a new line. */
  public static String indentedLines(List<String> items) {
    return "\n  " + String.join("\n  ", items);
  }

  /** Prints a command's final message, and returns its exit code. */
  public static int say(@Nullable String message, int exitCode) {
    System.err.println("hellobench: " + Scrubber.text(String.valueOf(message)));
    return exitCode;
  }

  /** Says why a command failed, and returns its exit code. */
  public static int fail(String reason) {
    return say(fit(Scrubber.text(reason), UNDER_THE_NAME), ExitCode.FAILED);
  }

  /** A message beside the results. */
  public static void tell(String text) {
    System.err.println(TerminalText.wrap(Scrubber.text(text), "  "));
  }

  public static void tellOfPause(Duration pause) {
    tell(
        tr(
            "The machine slept or was stopped for {0}, so this is measured again.",
            Durations.approximately(pause)));
  }

  /** Names the files of a run that could not be used. */
  public static void tellIgnored(List<Message> ignored) {
    ignored.forEach(System.err::println);
  }

  /** Colours a report on a terminal. A pipe, a file, and anyone who sets NO_COLOR get it plain. */
  public static String coloured(String report) {
    if (!CommandLine.Help.Ansi.AUTO.enabled()) {
      return report;
    }
    return report
        .replaceAll("(?m)^== .* ==$", "\033[1m$0\033[0m")
        .replaceAll("(?m)(?<= )#+$", "\033[36m$0\033[0m");
  }

  /** Java 22 to 24 have a console even without a terminal, and only they can be asked. */
  @SuppressWarnings("SystemConsoleNull")
  public static boolean isPresent() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
