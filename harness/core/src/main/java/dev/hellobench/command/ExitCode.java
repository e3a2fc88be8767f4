package dev.hellobench.command;

/** The exit codes that scripts rely on. */
public final class ExitCode {
  public static final int DONE = 0;

  /** A trial failed, nothing was measured, the contract was broken, or a regression was found. */
  public static final int FAILED = 1;

  /** Wrong usage, or unreadable input. */
  public static final int USAGE = 2;

  /** The gate could not decide. */
  public static final int UNDECIDED = 3;

  private ExitCode() {}
}
