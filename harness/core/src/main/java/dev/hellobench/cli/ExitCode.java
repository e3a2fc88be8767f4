package dev.hellobench.cli;

/** The exit codes that scripts rely on. */
final class ExitCode {
  static final int DONE = 0;

  /** A trial failed, nothing was measured, or the contract was broken. */
  static final int FAILED = 1;

  /** Wrong usage, or unreadable input. */
  static final int USAGE = 2;

  private ExitCode() {}
}
