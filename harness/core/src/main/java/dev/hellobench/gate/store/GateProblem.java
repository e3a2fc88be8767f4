package dev.hellobench.gate.store;

import dev.hellobench.text.Message;
import java.util.List;

/**
 * Why the gate could not measure something, or not to the end.
 *
 * @param reason in English; empty where the kind says it all
 */
public record GateProblem(Kind kind, Message reason, List<String> logTail) {
  /** What it means for the verdict. */
  public enum Kind {
    /** Only the candidate has this server. */
    NEW,
    /** Only the baseline has it. */
    REMOVED,
    SKIPPED,
    /** The candidate answered wrongly or died, where the baseline had not. */
    BROKEN_CANDIDATE,
    ERROR
  }

  public static GateProblem of(Kind kind, Message reason) {
    return new GateProblem(kind, reason, List.of());
  }
}
