package dev.hellobench.run.claims;

import java.util.Locale;

/**
 * What a run makes of a claim. Of several outcomes for one claim, the first in this order counts.
 */
public enum ClaimVerdict {
  DOES_NOT_HOLD,
  CANNOT_TELL,
  HOLDS;

  /** The words in {@code summary.json}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
