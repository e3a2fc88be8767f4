package dev.hellobench.probe;

import java.util.Optional;
import oshi.SystemInfo;

/**
 * Counts the TCP connections that the machine accepts, since wrk and sb do not say how many they
 * opened. It cannot tell the server's from those of other programs.
 */
public final class ConnectionProbe implements Probe<Long> {
  private long acceptedAtStart;

  @Override
  public void start() {
    acceptedAtStart = accepted();
  }

  @Override
  public Optional<Long> finish() {
    // A system that hides this counter shows it as 0.
    return Optional.of(accepted() - acceptedAtStart).filter(count -> count > 0);
  }

  // OSHI caches its readings, so each comes from a new SystemInfo.
  private static long accepted() {
    return new SystemInfo()
        .getOperatingSystem()
        .getInternetProtocolStats()
        .getTCPv4Stats()
        .getConnectionsPassive();
  }
}
