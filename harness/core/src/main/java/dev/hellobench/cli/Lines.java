package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.language.Words;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Language;
import dev.hellobench.report.TerminalReport;
import dev.hellobench.report.TerminalText;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.store.RunFolder;
import java.time.Duration;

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
    return Main.say(fit(Scrubber.text(reason), UNDER_THE_NAME), ExitCode.FAILED);
  }

  /** A message beside the results. */
  static void tell(String text) {
    System.err.println(TerminalReport.wrap(Scrubber.text(text), "  "));
  }

  static void tellOfPause(Duration pause) {
    tell(
        tr(
            "The machine slept or was stopped for {0}, so this is measured again.",
            trFinished(Durations.approximately(pause))));
  }

  /** Names the files of a run that could not be used. */
  static void tellIgnored(RunFolder folder) {
    folder.ignored().forEach(sentence -> System.err.println(trFinished(sentence)));
  }
}
