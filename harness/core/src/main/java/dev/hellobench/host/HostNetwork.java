package dev.hellobench.host;

import dev.hellobench.host.machine.PortPool;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** The addresses and ports of a host. */
public interface HostNetwork {
  /** Whether the address belongs to one of its own interfaces. */
  boolean owns(InetAddress address);

  /** The name by which the harness reaches this host over the network, if it does. */
  default Optional<String> publicName() {
    return Optional.empty();
  }

  /** The address from which this host sees the harness connect, if it does. */
  default Optional<String> harnessAddress() {
    return Optional.empty();
  }

  /** Whether nothing listens on that port. */
  boolean isFree(int port);

  /** The ports on which a process and its descendants listen, lowest first, if we can look. */
  default Optional<LongFunction<List<Integer>>> portFinder() {
    return Optional.empty();
  }

  /** Whether connections to that port are known to wait until the program accepts them. */
  default boolean hasWaitingConnections(int port) {
    return false;
  }

  /** The ports that its outgoing connections get, if we can watch them. */
  default Optional<PortPool> portPool() {
    return Optional.empty();
  }
}
