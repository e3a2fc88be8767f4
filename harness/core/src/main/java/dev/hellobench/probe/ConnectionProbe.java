package dev.hellobench.probe;

import dev.hellobench.process.Host;
import dev.hellobench.process.SshHost;
import java.util.Optional;
import java.util.regex.Pattern;
import oshi.SystemInfo;

/**
 * Counts the TCP connections that the machine accepts, since wrk and sb do not say how many they
 * opened. It cannot tell the server's from those of other programs.
 */
public final class ConnectionProbe implements Probe<Long> {
  private static final Pattern PASSIVE_OPENS =
      Pattern.compile("(?m)^Tcp:(?: -?[0-9]+){5} ([0-9]+)");

  private final Host host;
  private long acceptedAtStart;

  public ConnectionProbe() {
    this(Host.local());
  }

  public ConnectionProbe(Host host) {
    this.host = host;
  }

  @Override
  public void start() {
    acceptedAtStart = accepted();
  }

  @Override
  public Optional<Long> finish() {
    // A system that hides this counter shows it as 0.
    return Optional.of(accepted() - acceptedAtStart).filter(count -> count > 0);
  }

  private long accepted() {
    if (host instanceof SshHost remote) {
      return PASSIVE_OPENS
          .matcher(remote.answer("cat /proc/net/snmp"))
          .results()
          .mapToLong(line -> Long.parseLong(line.group(1)))
          .sum();
    }
    // OSHI caches its readings, so each comes from a new SystemInfo.
    return new SystemInfo()
        .getOperatingSystem()
        .getInternetProtocolStats()
        .getTCPv4Stats()
        .getConnectionsPassive();
  }
}
