package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.cli.Main;
import dev.hellobench.render.TerminalText;
import dev.hellobench.run.report.TerminalReport;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.time.Duration;

/** Fits what a command prints to the terminal. */
public final class Terminal {
  private static final String UNDER_THE_NAME = " ".repeat("hellobench: ".length());

  private Terminal() {}

  /**
   * Chinese is wrapped, since a terminal may break it within a character. English stays on one
   * line, where scripts look for it.
   */
  public static String fit(String text, String indent) {
    return Messages.language() == Language.EN ? text : TerminalReport.wrap(text, indent);
  }

  /** A name in a column that ends at that width, and a text beside it. */
  public static String beside(String name, int width, String text) {
    return TerminalText.padded(name, width) + fit(text, " ".repeat(width));
  }

  /** Says why a command failed, and returns its exit code. */
  public static int fail(String reason) {
    return Main.say(fit(Scrubber.text(reason), UNDER_THE_NAME), ExitCode.FAILED);
  }

  /** A message beside the results. */
  public static void tell(String text) {
    System.err.println(TerminalReport.wrap(Scrubber.text(text), "  "));
  }

  public static void tellOfPause(Duration pause) {
    tell(
        tr(
            "The machine slept or was stopped for {0}, so this is measured again.",
            trFinished(Durations.approximately(pause))));
  }

  /** Names the files of a run that could not be used. */
  public static void tellIgnored(RunFolder folder) {
    folder.ignored().forEach(sentence -> System.err.println(trFinished(sentence)));
  }
}
