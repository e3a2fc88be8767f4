package dev.hellobench.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A reason to doubt a figure. It is stored as a kind with values, and worded when it is shown. */
public record Warning(Kind kind, Map<String, String> values) {

  /** The kinds, each with the values that it carries. */
  public enum Kind {
    /** {@code percent}, {@code counts}. */
    ERRORS,
    /** {@code fault}. */
    EXPECTED_FAULT,
    /** {@code limit}. */
    NOT_WARMED_UP,
    /** No values. */
    NO_JSTAT
  }

  public Warning {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }
}
