package dev.hellobench.run.claims;

import java.util.Locale;

/** Whether a claim holds. Of several verdicts on one claim, the first in this order counts. */
public enum ClaimVerdict {
  DOES_NOT_HOLD,
  CANNOT_TELL,
  HOLDS;

  /** The words in {@code summary.json}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
