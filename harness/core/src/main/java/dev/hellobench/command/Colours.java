package dev.hellobench.command;

import picocli.CommandLine;

/** Colours a report on a terminal. A pipe, a file, and anyone who sets NO_COLOR get it plain. */
public final class Colours {
  private Colours() {}

  public static String on(String report) {
    if (!CommandLine.Help.Ansi.AUTO.enabled()) {
      return report;
    }
    return report
        .replaceAll("(?m)^== .* ==$", "\033[1m$0\033[0m")
        .replaceAll("(?m)(?<= )#+$", "\033[36m$0\033[0m");
  }
}
