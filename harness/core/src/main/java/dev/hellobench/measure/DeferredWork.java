package dev.hellobench.measure;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * Work that a server does after the last answer of a turn, such as ending its threads. Under an
 * unbroken load, that work would take time from the next requests.
 */
final class DeferredWork {
  private static final double FULL = 0.9;
  private static final int HARMLESS_PARTS_OF_A_TURN = 20;

  private final int serverCores;
  private Duration latest = Duration.ZERO;
  private boolean hadNoCpuLeft;

  DeferredWork(int serverCores) {
    this.serverCores = serverCores;
  }

  /** The time that the load has lost by it. None, if the server had CPU to spare for it. */
  Duration timeLost(Duration cpuSinceLastTurn) {
    latest = cpuSinceLastTurn.dividedBy(serverCores);
    return hadNoCpuLeft ? latest : Duration.ZERO;
  }

  /** How long the next server should wait, if this turn leaves as much as the one before it. */
  Duration pauseAfter(Duration cpuOfTurn, Duration length, Duration lost) {
    hadNoCpuLeft = cpuOfTurn.toNanos() >= FULL * serverCores * length.minus(lost).toNanos();
    return latest.compareTo(length.dividedBy(HARMLESS_PARTS_OF_A_TURN)) > 0
        ? Collections.min(List.of(latest, length))
        : Duration.ZERO;
  }
}
