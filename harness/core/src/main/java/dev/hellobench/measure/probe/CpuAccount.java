package dev.hellobench.measure.probe;

import java.time.Duration;
import java.util.Optional;

/**
 * A server's CPU time over its turns, as if they were one load. Work that a turn leaves for later,
 * such as a concurrent collection, counts in full. What the server uses anyway while it is idle,
 * such as a timer, counts only for the length of its turns.
 */
public final class CpuAccount {
  private final double idleCores;
  private final Reading first;
  private Duration cpuInTurns = Duration.ZERO;
  private long nanosInTurns;
  private Optional<Reading> lastTurnEnded = Optional.empty();

  /** The server's CPU time so far, at that value of {@link System#nanoTime}. */
  public record Reading(long nanos, Duration cpu) {
    public double coresSince(Reading earlier) {
      return (double) cpu.minus(earlier.cpu).toNanos() / Math.max(1, nanos - earlier.nanos);
    }
  }

  /** {@code idleCores} is what the server was seen to use without any load. */
  CpuAccount(double idleCores, Reading first) {
    this.idleCores = idleCores;
    this.first = first;
  }

  void addTurn(Reading before, Reading after) {
    cpuInTurns = cpuInTurns.plus(after.cpu().minus(before.cpu()));
    nanosInTurns += after.nanos() - before.nanos();
    lastTurnEnded = Optional.of(after);
  }

  /** The work that it has done since its last turn, beyond that of an idle server. */
  Duration sinceLastTurn(Reading now) {
    Reading ended = lastTurnEnded.orElse(now);
    Duration more =
        now.cpu()
            .minus(ended.cpu())
            .minusNanos(Math.round(idleCores * (now.nanos() - ended.nanos())));
    return more.isNegative() ? Duration.ZERO : more;
  }

  /** The work that it did between its turns, beyond that of an idle server. */
  Duration betweenTurns(Reading last) {
    long idleNanos = Math.round(idleCores * (last.nanos() - first.nanos() - nanosInTurns));
    Duration more = last.cpu().minus(first.cpu()).minus(cpuInTurns).minusNanos(idleNanos);
    return more.isNegative() ? Duration.ZERO : more;
  }

  Duration total(Reading last) {
    return cpuInTurns.plus(betweenTurns(last));
  }
}
