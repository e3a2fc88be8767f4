package dev.hellobench.gate.rule;

import java.util.Locale;

/** The gate's verdicts, the worst first. */
public enum GateVerdict {
  REGRESSION,
  ERROR,
  UNDECIDED,
  PASS,
  NEW,
  REMOVED,
  SKIPPED;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
