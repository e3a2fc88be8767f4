package dev.hellobench.suite;

import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.text.UsageException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A statement that a suite tests.
 *
 * @param text the conclusion in words
 * @param of the rows that it is about
 * @param against with these, the limits apply to the ratio of the two rows' figures
 * @param note what a reader should know, whatever the verdict
 */
public record Claim(
    String text,
    Figure figure,
    Rows of,
    Optional<Rows> against,
    Optional<Double> atLeast,
    Optional<Double> atMost,
    Optional<String> note) {

  /** The rows that have, in each of these dimensions, one of the values given for it. */
  public record Rows(Map<Dimension, List<String>> where) {
    public Rows {
      where = Collections.unmodifiableMap(new TreeMap<>(where));
    }
  }

  public Claim {
    if (atLeast.isEmpty() && atMost.isEmpty()) {
      throw new UsageException("a claim needs a limit. Add 'at_least', 'at_most' or both.");
    }
    if (atLeast.isPresent() && atMost.isPresent() && atLeast.get() > atMost.get()) {
      throw new UsageException("'at_least' is above 'at_most', so it could never hold. Swap them.");
    }
  }

  /** The parts that it names. */
  public List<String> parts() {
    return Stream.concat(Stream.of(of), against.stream())
        .flatMap(rows -> rows.where().getOrDefault(Dimension.PART, List.of()).stream())
        .distinct()
        .toList();
  }
}
