package dev.hellobench.cli;

import dev.hellobench.language.Words;
import dev.hellobench.model.Language;
import dev.hellobench.report.TerminalReport;
import dev.hellobench.report.TerminalText;

/** Fits what a command prints to the terminal. */
final class Lines {
  private static final String UNDER_THE_NAME = " ".repeat("hellobench: ".length());

  private Lines() {}

  /**
   * Chinese is wrapped, since a terminal may break it within a character. English stays on one
   * line, where scripts look for it.
   */
  static String fit(String text, String indent) {
    return Words.language() == Language.EN ? text : TerminalReport.wrap(text, indent);
  }

  /** A name in a column that ends at that width, and a text beside it. */
  static String beside(String name, int width, String text) {
    return TerminalText.padded(name, width) + fit(text, " ".repeat(width));
  }

  /** Says why a command failed, and returns its exit code. */
  static int fail(String reason) {
    return Main.say(fit(reason, UNDER_THE_NAME), ExitCode.FAILED);
  }

  /** A message beside the results. */
  static void tell(String text) {
    System.err.println(TerminalReport.wrap(text, "  "));
  }
}
