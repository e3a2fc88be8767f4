package dev.hellobench.results;

import dev.hellobench.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The figures that a claim can speak of. Each is the column of that name in summary.csv. */
public enum Metric {
  OK_RPS(Kind.RATE),
  REPORTED_RPS(Kind.HEADLINE),
  OF_PREDICTED_PCT(Kind.AMOUNT),
  ERROR_PCT(Kind.TALLY),
  UNANSWERED(Kind.TALLY),
  NEVER_SERVED(Kind.TALLY),
  MEAN_MS(Kind.LATENCY),
  P50_MS(Kind.LATENCY),
  P90_MS(Kind.LATENCY),
  P99_MS(Kind.LATENCY),
  OK_P50_MS(Kind.LATENCY),
  OK_P99_MS(Kind.LATENCY),
  CPU_US_PER_REQUEST(Kind.AMOUNT),
  TOOL_CPU_US_PER_REQUEST(Kind.AMOUNT),
  REQUESTS_PER_CONNECTION(Kind.AMOUNT),
  RSS_MB(Kind.AMOUNT),
  THREADS(Kind.AMOUNT),
  YOUNG_GCS(Kind.EVENTS),
  YOUNG_GC_MS(Kind.AMOUNT),
  FULL_GCS(Kind.TALLY),
  GC_PAUSES(Kind.EVENTS),
  GC_PAUSE_MS(Kind.AMOUNT),
  ALLOC_BYTES_PER_REQUEST(Kind.AMOUNT);

  /** How far a figure can be taken at its word. */
  public enum Kind {
    AMOUNT,
    /** Only a lower bound where the load tool, or the rate that it offered, was the limit. */
    RATE,
    /** What the tool printed, whatever its own part in that. A lower bound at a fixed rate. */
    HEADLINE,
    /** Only a lower bound where some requests waited without being timed. */
    LATENCY,
    /** One more or one fewer could have fallen into the measured time. */
    EVENTS,
    /** Mishaps, of which one in any round counts. */
    TALLY
  }

  private final Kind kind;

  Metric(Kind kind) {
    this.kind = kind;
  }

  public static Map<String, Metric> byLabel() {
    return Names.index(List.of(values()), Metric::label);
  }

  public Kind kind() {
    return kind;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
