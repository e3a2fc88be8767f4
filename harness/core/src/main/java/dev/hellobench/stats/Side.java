package dev.hellobench.stats;

import java.util.Locale;

/** Which of the two things that are compared. */
public enum Side {
  BASELINE,
  CANDIDATE;

  public Side other() {
    return this == BASELINE ? CANDIDATE : BASELINE;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
