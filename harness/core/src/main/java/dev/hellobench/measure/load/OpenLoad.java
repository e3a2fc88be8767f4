package dev.hellobench.measure.load;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.measure.TrialFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A load that is run in turns. Its clock stands still between them. */
public interface OpenLoad {
  /** The successful answers of one turn, if they are known yet, and the tool's CPU time. */
  record Turn(Optional<Long> ok, Optional<CpuUse> tool) {}

  /** Before a turn: starts a tool that takes seconds to start, so that this is not measured. */
  default void awaitStart() throws IOException, TrialFailure {}

  /**
   * Goes on until the load's clock shows that time, and waits for the answers.
   *
   * @param lost time since the last turn that belongs to the load
   */
  Turn runUntil(Duration time, Duration lost) throws IOException, TrialFailure;

  /** After a turn: whether the tool broke off its load, which is then to be started again. */
  default boolean endedEarly() throws IOException, TrialFailure {
    return false;
  }

  /** Closes the connections, and saves the tool's output. */
  default void finish() throws IOException, TrialFailure {}
}
