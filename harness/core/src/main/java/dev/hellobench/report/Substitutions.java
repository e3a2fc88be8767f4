package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.suite.Substitution;

/** Tells of a tool or a JDK that a suite asks for and the machine lacks. */
public final class Substitutions {
  private Substitutions() {}

  public static String describe(Substitution made) {
    return made.standIn()
        .map(other -> tr("{0} stands in for {1}, which is not installed.", other, made.missing()))
        .orElse(tr("{0} is not installed, and is left out.", made.missing()));
  }
}
