package dev.hellobench.measure.diagnosis;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A reason to doubt a figure. It is stored as a kind with values, and worded when it is shown. */
public record Warning(Kind kind, Map<String, String> values) {

  /** The kinds, each with the values that it carries. */
  public enum Kind {
    /** {@code percent}, {@code counts}; if known, {@code mostly} and an {@code example}. */
    ERRORS,
    /** {@code fault}. */
    EXPECTED_FAULT,
    /** By Little's law, the latencies explain {@code accounted} of the {@code connections}. */
    STARVED,
    /** {@code count} of the {@code connections}, waiting up to {@code seconds}. */
    NEVER_SERVED,
    /** {@code count} requests, waiting up to {@code seconds}. */
    UNANSWERED,
    /** {@code count}. */
    TIMEOUTS_LEFT_OUT,
    /** No values. */
    TOOL_SATURATED,
    /** The generator {@code sent} fewer than {@code offered}, or with a {@code lag} in ms. */
    FELL_BEHIND,
    /** {@code offered}, {@code answered}. */
    RATE_NOT_HELD,
    /** The server closes a kept-alive connection after that many {@code requests}. */
    KEEP_ALIVE_DIFFERS,
    /** {@code limit}. */
    NOT_WARMED_UP,
    /** {@code percent} of the cores. */
    NOISY_MACHINE,
    /** {@code free} of {@code all} ports, or more {@code connections} than all. */
    FEW_PORTS,
    /** No values. */
    NO_JSTAT,
    /** An {@link ImportNote}, with its values. */
    IMPORT_NOTE,
    /** {@code fault}, of a user's own server. */
    CONTRACT_FAULT,
    /** {@code watched}: whether its process is known. */
    ALREADY_RUNNING,
    /** The load hosts' samples span that many {@code seconds} more than the load was to last. */
    STAGGERED
  }

  public Warning {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }
}
