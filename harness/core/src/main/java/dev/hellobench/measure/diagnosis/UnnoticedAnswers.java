package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Fails a row whose tool took wrong answers for successes. */
public final class UnnoticedAnswers {
  private static final List<String> WRONG = List.of("status", "body");

  private UnnoticedAnswers() {}

  /** {@code checked} is the same load, made by the built-in generator. */
  public static Optional<Message> failure(
      String tool, LoadResult measured, LoadResult checked, boolean expectFaults) {
    long wrong = WRONG.stream().mapToLong(kind -> checked.errors().getOrDefault(kind, 0L)).sum();
    double percent = LoadResult.errorPercent(wrong, checked.attempted()).orElse(0.0);
    // Faults that are expected have to be counted, or they would pass for throughput.
    boolean counted = expectFaults && 2 * measured.errorPercent().orElse(0.0) >= percent;
    if (percent <= Errors.MAX_PERCENT || counted) {
      return Optional.empty();
    }
    String example =
        WRONG.stream()
            .map(checked.detail().orElseThrow().firstErrors()::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("");
    return Optional.of(
        Message.of(
            "under this load, {0}% of the answers were wrong ({1}), and {2} counted such answers as"
                + " successes. Correct the server, or count them with --tool builtin and"
                + " 'expect_faults: true'.",
            Amounts.of(percent), example, tool));
  }
}
