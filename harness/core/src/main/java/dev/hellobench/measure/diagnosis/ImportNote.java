package dev.hellobench.measure.diagnosis;

import dev.hellobench.text.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The warnings that only imported results have, each with the values that it carries. */
public enum ImportNote {
  /** Only in stored imports: the {@code text} in that {@code line} was {@code taken} for this. */
  AMBIGUOUS_NUMBER,
  /** The {@code text} in that {@code line}. */
  NO_NUMBER,
  /** The {@code rate} in that {@code line} is not the {@code expected} count over time. */
  RATE_DISAGREES,
  /** {@code line}. */
  CUT_OFF,
  /** {@code line}. */
  INTERRUPTED,
  /** {@code count}, from that {@code line} on. */
  ROWS_SKIPPED,
  /** {@code line}. */
  COLUMNS_ASSUMED,
  /** {@code line}. */
  RUNS_JOINED,
  /** {@code line}. */
  NO_TOTAL,
  /** {@code line}. */
  NO_RATE,
  /** Only in stored imports: for so many {@code seconds} before that {@code line}. */
  IDLE_GAP,
  /** For so many {@code seconds} before that {@code line}. */
  NO_RATE_ACROSS_GAP,
  /** {@code line}. */
  NO_COUNTS,
  NOTHING_ANSWERED,
  /** {@code reported}, {@code ok}. */
  ERRORS_IN_RATE,
  /** {@code percent}. */
  CLIENT_EXCEPTIONS,
  /** The {@code text} in that {@code line}. */
  FAILURES_FROM_PERCENT,
  /** {@code failed}, {@code completed}. */
  FAILURES_OVERCOUNTED,
  /** Only in stored imports: {@code count}. */
  LENGTH_FAILURES,
  /** {@code count}. */
  LENGTHS_VARIED,
  NO_KEEP_ALIVE,
  /** {@code kept} of {@code completed}. */
  KEEP_ALIVE_DECLINED,
  /** After so many {@code seconds}. */
  STOPPED_AT_DEFAULT_COUNT,
  /** {@code opened} of {@code connections}. */
  CONNECTIONS_DROPPED,
  NO_LATENCIES,
  WHOLE_MILLISECONDS,
  /** {@code seconds}. */
  SHORT_RUN,
  /** {@code percent}. */
  RATE_INCLUDES_PAUSE,
  /** The latencies explain {@code accounted} of the {@code connections}. */
  SB_WAS_THE_LIMIT,
  MIXED_SAMPLERS,
  /** Only in stored imports: {@code count}. */
  TRANSACTIONS_COUNTED,
  /** {@code count}. */
  TRANSACTIONS_LEFT_OUT,
  SINCE_JVM_START,
  /** {@code line}. */
  COUNTERS_FELL,
  NO_GENERATIONS;

  private static final String KEY = "note";

  /** The note behind a warning of the kind {@link Warning.Kind#IMPORT_NOTE}. */
  public static ImportNote of(Warning warning) {
    return Names.lookUp(
        "warning",
        warning.values().getOrDefault(KEY, ""),
        Names.index(List.of(values()), ImportNote::label));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Warning warning() {
    return with(Map.of());
  }

  public Warning at(int line) {
    return with(Map.of("line", line));
  }

  /** Fractions are kept to seven digits, and written the same in every locale. */
  public Warning with(Map<String, ?> values) {
    Map<String, String> texts = new HashMap<>(Map.of(KEY, label()));
    values.forEach(
        (name, value) ->
            texts.put(
                name,
                value instanceof Double fraction
                    ? new BigDecimal(fraction, MathContext.DECIMAL32)
                        .stripTrailingZeros()
                        .toPlainString()
                    : value.toString()));
    return new Warning(Warning.Kind.IMPORT_NOTE, texts);
  }
}
