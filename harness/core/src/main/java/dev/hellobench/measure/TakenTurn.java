package dev.hellobench.measure;

import java.time.Duration;

/**
 * What a server did in one turn.
 *
 * @param cpu includes the work that its turn before had left for later
 */
public record TakenTurn(long ok, Duration elapsed, Duration cpu) {
  public TakenTurn plus(TakenTurn other) {
    return new TakenTurn(ok + other.ok, elapsed.plus(other.elapsed), cpu.plus(other.cpu));
  }
}
