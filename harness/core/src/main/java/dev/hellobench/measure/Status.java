package dev.hellobench.measure;

import java.util.Locale;

/** How a trial, or a row of trials, ended. */
public enum Status {
  OK,
  FAILED,
  SKIPPED;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
