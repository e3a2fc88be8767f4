package dev.hellobench.host;

import dev.hellobench.host.machine.PortPool;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** The addresses and ports of a host. */
public interface HostNetwork {
  /** Whether the address belongs to one of its own interfaces. */
  boolean owns(InetAddress address);

  /** The name by which the harness reaches this host over the network, if it does. */
  Optional<String> publicName();

  /** The address from which this host sees the harness connect, if it does. */
  Optional<String> harnessAddress();

  /** Whether nothing listens on that port. */
  boolean isFree(int port);

  /** A free loopback port that the system has picked, if it can be asked for one. */
  Optional<Integer> portFromSystem() throws IOException;

  /** The ports on which a process and its descendants listen, lowest first, if we can look. */
  Optional<LongFunction<List<Integer>>> portFinder();

  /** The ports that its outgoing connections get, if we can watch them. */
  Optional<PortPool> portPool();
}
