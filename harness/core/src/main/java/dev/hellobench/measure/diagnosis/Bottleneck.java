package dev.hellobench.measure.diagnosis;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What kept a trial's rate from being higher.
 *
 * @param evidence always {@code server} and {@code tool}, how busy each was in percent, as far as
 *     that is known; and what the kind adds
 */
public record Bottleneck(Kind kind, Map<String, String> evidence) {

  /** The kinds, each with the evidence that it may add. */
  public enum Kind {
    /**
     * {@code idle}: percent of its cores, if others took what it did not; or its {@code lag} in ms.
     */
    LOAD_TOOL_CPU,
    /** {@code idle}, likewise. */
    SERVER_CPU,
    /**
     * {@code thread}: percent of a core that the busiest one used; or {@code served} requests at a
     * time of {@code connections}, by a built-in server whose threads are known to be that few.
     */
    WORKER_THREADS,
    /**
     * The same {@code served} and {@code connections} where the cause is not known: it may be
     * threads, a pool of connections or a lock.
     */
    SERVER_CONCURRENCY,
    /** {@code connections}, and the requests {@code served} at a time if they wait. */
    OFFERED_CONCURRENCY,
    /** {@code rate}. */
    OFFERED_RATE,
    /** {@code pauses}: percent of the time. */
    GC,
    UNKNOWN;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Bottleneck {
    evidence = Collections.unmodifiableMap(new TreeMap<>(evidence));
  }
}
