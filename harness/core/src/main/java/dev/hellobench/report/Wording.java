package dev.hellobench.report;

import dev.hellobench.suite.Substitution;

/** Use {@link Counts} and {@link Substitutions}. */
@Deprecated
public final class Wording {
  private Wording() {}

  public static String substitution(Substitution made) {
    return Substitutions.describe(made);
  }

  public static String count(int number, String noun) {
    return (noun.equals("round") ? Counts.rounds(number) : Counts.trials(number)).text();
  }
}
