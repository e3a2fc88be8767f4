package dev.hellobench.render;

import java.util.Set;

/** The ways to write a {@link Document}. */
public enum Format {
  TERMINAL,
  MARKDOWN,
  HTML;

  /** Those that have more room than a terminal. */
  public static Set<Format> wide() {
    return Set.of(MARKDOWN, HTML);
  }
}
