package dev.hellobench.analysis;

import java.util.Locale;

/** The gate's verdicts, the gravest first. */
public enum Decision {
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
