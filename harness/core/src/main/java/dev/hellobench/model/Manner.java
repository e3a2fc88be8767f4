package dev.hellobench.model;

import java.util.Optional;

/**
 * How the load is put on, where an experiment departs from our own way.
 *
 * @param pinned server and load tool get separate cores, where the machine allows
 * @param requests a tool that can count ends after so many
 * @param toolThreads exactly so many, for a tool that has a choice
 */
public record Manner(boolean pinned, Optional<Integer> requests, Optional<Integer> toolThreads) {
  public static final Manner USUAL = new Manner(true, Optional.empty(), Optional.empty());
}
