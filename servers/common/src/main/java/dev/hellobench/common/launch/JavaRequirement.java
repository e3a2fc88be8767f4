package dev.hellobench.common.launch;

/** Refuses to start a server on a Java that is too old for it. */
public final class JavaRequirement {
  private JavaRequirement() {}

  public static void atLeast(int feature) {
    if (Runtime.version().feature() < feature) {
      throw new CannotStartException(
          "it needs Java "
              + feature
              + " or newer, and this is Java "
              + Runtime.version().feature()
              + ". Start it with a newer JDK.");
    }
  }
}
