package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Finds the port for a server on that host, such that the load can reach nothing else. */
record PortChoice(Host host, Address address) {
  private static final Duration PORT_PATIENCE = Duration.ofSeconds(2);

  /** The address may be that of a gateway, whose own services must not get the load. */
  int portFor(ServerSpec server) throws IOException, TrialFailure {
    int port = freePortFor(server);
    URI target = address.at("http", port);
    if (!address.equals(Address.LOOPBACK) && ReadinessCheck.connects(target)) {
      throw new TrialFailure(
          "something else answers at "
              + target
              + " already. Give the --server-address of "
              + host.name()
              + " itself.");
    }
    return port;
  }

  /** A fixed one must be free each time, or the load could hit another program. */
  private int freePortFor(ServerSpec server) throws IOException, TrialFailure {
    if (server.port().isEmpty()) {
      Optional<Integer> any =
          address.equals(Address.LOOPBACK) ? host.network().portFromSystem() : Optional.empty();
      // A firewall can be opened for a known range.
      return any.isPresent() ? any.get() : Ports.freeOnAll(List.of(host), 1);
    }
    int port = server.port().get();
    long startNanos = System.nanoTime();
    while (!Ports.isFree(host, port)) {
      if (Durations.since(startNanos).compareTo(PORT_PATIENCE) > 0) {
        throw new TrialFailure(inUse(port));
      }
      LockSupport.parkNanos(PORT_PATIENCE.toNanos() / 20);
    }
    return port;
  }

  static String inUse(int port) {
    return "port "
        + port
        + " is already in use. Stop the program that holds it, or choose another port.";
  }
}
