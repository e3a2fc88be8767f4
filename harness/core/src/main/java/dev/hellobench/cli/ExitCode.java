package dev.hellobench.cli;

/** The exit codes that scripts rely on. */
final class ExitCode {
  static final int DONE = 0;

  /** A trial failed, nothing was measured, the contract was broken, or a regression was found. */
  static final int FAILED = 1;

  /** Wrong usage, or unreadable input. */
  static final int USAGE = 2;

  /** The gate could not decide. */
  static final int UNDECIDED = 3;

  private ExitCode() {}
}
