package dev.hellobench.measure.load.jmeter;

import java.time.Duration;
import java.util.Optional;

/**
 * All that is read of one sample of a JTL.
 *
 * @param startMillis negative if the time stamp is missing or unreadable
 * @param threads those of the whole test, or negative if unknown
 * @param hasSubSamples it holds other samples, which are not counted beside it
 */
public record JtlSample(
    int line,
    long startMillis,
    long elapsedMillis,
    boolean success,
    String label,
    String code,
    String message,
    long threads,
    boolean hasSubSamples) {
  private static final long LONGEST_MILLIS = Duration.ofDays(10).toMillis();
  private static final String TRANSACTION = "Number of samples in transaction";

  public static boolean isElapsed(long millis) {
    return millis >= 0 && millis <= LONGEST_MILLIS;
  }

  /** A transaction controller's sum of samples that the file also has by themselves. */
  public boolean repeatsOthers() {
    return !hasSubSamples && message.startsWith(TRANSACTION);
  }

  public boolean differsOnlyInTimesFrom(JtlSample other) {
    return success == other.success
        && threads == other.threads
        && hasSubSamples == other.hasSubSamples
        && label.equals(other.label)
        && code.equals(other.code)
        && message.equals(other.message);
  }

  /** The words of the message that decide how the sample is counted. The rest may be private. */
  public String messageAsRead() {
    if (repeatsOthers()) {
      return TRANSACTION;
    }
    return (success ? Optional.<String>empty() : JtlTally.connectFailure(message)).orElse("");
  }
}
