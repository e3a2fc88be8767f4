package dev.hellobench.measure;

import java.util.Optional;

/**
 * Settings of the load that an experiment can change from the defaults.
 *
 * @param pinned server and load tool get separate cores, where the machine allows
 * @param requests a tool that can count ends after so many
 * @param toolThreads exactly so many, for a tool that has a choice
 */
public record LoadStyle(boolean pinned, Optional<Integer> requests, Optional<Integer> toolThreads) {
  public static final LoadStyle USUAL = new LoadStyle(true, Optional.empty(), Optional.empty());
}
