package dev.hellobench.render;

import java.util.Set;

/** The ways to write a {@link Document}. */
public enum Format {
  TERMINAL,
  MARKDOWN,
  HTML;

  /** Those that have more room than a terminal. */
  static final Set<Format> WIDE = Set.of(MARKDOWN, HTML);
}
