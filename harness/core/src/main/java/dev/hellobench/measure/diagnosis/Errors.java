package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.ErrorCounts;
import dev.hellobench.measure.load.LoadResult;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a load's errors mean for its figures. */
public final class Errors {
  /** With more errors than this, the figures describe the errors rather than the model. */
  static final double MAX_PERCENT = 1;

  /** The outside tools' names for the generator's kinds of error. */
  private static final Map<String, String> KINDS =
      Map.of(
          "read", "reset",
          "write", "reset",
          "receive", "reset",
          "exceptions", "reset",
          "client exception", "reset",
          "length", "body");

  private Errors() {}

  static boolean areTooMany(LoadResult load) {
    return load.errorPercent().filter(percent -> percent > MAX_PERCENT).isPresent();
  }

  public static Optional<Warning> warning(LoadResult load) {
    if (load.unsuccessful() == 0) {
      return Optional.empty();
    }
    Map<String, String> values =
        new HashMap<>(Map.of("percent", percent(load), "counts", counts(load)));
    Map<String, Long> byKind = new TreeMap<>();
    load.errors()
        .forEach((name, count) -> byKind.merge(KINDS.getOrDefault(name, name), count, Long::sum));
    byKind.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .ifPresent(
            kind -> {
              values.put("mostly", kind);
              load.detail()
                  .map(detail -> detail.firstErrors().get(kind))
                  .ifPresent(example -> values.put("example", example));
            });
    return Optional.of(new Warning(Warning.Kind.ERRORS, values));
  }

  /**
   * wrk counts a timeout as an answer too, and keeps it out of its histogram. No other tool does.
   */
  public static Optional<Warning> timeoutsLeftOut(LoadResult load) {
    return Optional.ofNullable(load.errors().get("timeout"))
        .filter(count -> load.ok() + load.unsuccessful() > load.attempted())
        .map(
            count ->
                new Warning(Warning.Kind.TIMEOUTS_LEFT_OUT, Map.of("count", count.toString())));
  }

  static String percent(LoadResult load) {
    return Amounts.of(load.errorPercent().orElseThrow());
  }

  static String counts(LoadResult load) {
    return ErrorCounts.of(load.errors());
  }
}
