package dev.hellobench.run.store;

import dev.hellobench.measure.Trial;
import dev.hellobench.text.Message;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a server's threads were running Java code, in a trial that counts towards no figure.
 *
 * @param failure why there are no samples, or why they show a server in trouble
 * @param stacks the number of samples of each stack, whose frames stand outermost first, between
 *     semicolons
 */
public record Profile(Trial trial, Optional<Message> failure, Map<String, Long> stacks) {
  public Profile {
    stacks = Collections.unmodifiableMap(new TreeMap<>(stacks));
  }

  /** Relative to the run's folder. */
  public static String folderOf(Trial trial) {
    return trial.folder().replaceFirst("^trials/[0-9]+-(.*)-r[0-9]+$", "profiles/$1");
  }

  public long samples() {
    return stacks.values().stream().mapToLong(Long::longValue).sum();
  }
}
