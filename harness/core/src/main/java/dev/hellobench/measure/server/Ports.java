package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostException;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Finds free ports for servers. */
public final class Ports {
  // Below the range from which Linux gives ports to outgoing connections.
  private static final int FIRST = 20_000;
  private static final int LAST = 29_999;
  private static final Duration WAIT_FOR_FIXED_PORT = Duration.ofSeconds(2);

  // A server takes its port some time after it was chosen, and others start meanwhile.
  private static final Set<Integer> GIVEN_OUT = new LinkedHashSet<>();
  private static final int MOST_REMEMBERED = 100;

  private Ports() {}

  public static int free() throws IOException {
    return Host.local().network().portFromSystem().orElseThrow();
  }

  /** The first of {@code count} consecutive ports that are free on all these hosts. */
  public static int freeOnAll(List<Host> hosts, int count) throws IOException {
    for (int attempt = 0; attempt < 100; attempt++) {
      int first = ThreadLocalRandom.current().nextInt(FIRST, LAST - count);
      if (IntStream.range(first, first + count)
          .allMatch(port -> hosts.stream().allMatch(host -> host.network().isFree(port)))) {
        return first;
      }
    }
    throw new HostException(Message.of("no port from {0} to {1} is free", FIRST, LAST));
  }

  /** The port for a server, checked so that the load cannot reach another program. */
  static int choose(ServerSpec server, Host host, Address address)
      throws IOException, TrialFailure {
    boolean loopback = address.equals(Address.LOOPBACK);
    int port =
        server.port().isPresent() ? awaitFree(host, server.port().get()) : anyFree(host, loopback);
    URI target = address.at("http", port);
    // The address may belong to a gateway that has its own services.
    if (!loopback && ReadinessCheck.connects(target)) {
      throw new TrialFailure(
          "something else answers at {0} already. Give the --server-address of {1} itself.",
          target, host.name());
    }
    return port;
  }

  static Message inUse(int port) {
    return Message.of(
        "port {0} is already in use. Stop the program that holds it, or choose another port.",
        port);
  }

  /** Between machines it is from a known range, for which a firewall can be opened. */
  private static synchronized int anyFree(Host host, boolean loopback) throws IOException {
    int port;
    do {
      Optional<Integer> offered = loopback ? host.network().portFromSystem() : Optional.empty();
      port = offered.isPresent() ? offered.get() : freeOnAll(List.of(host), 1);
    } while (!GIVEN_OUT.add(port));
    if (GIVEN_OUT.size() > MOST_REMEMBERED) {
      GIVEN_OUT.remove(GIVEN_OUT.iterator().next());
    }
    return port;
  }

  private static int awaitFree(Host host, int port) throws TrialFailure {
    long startNanos = System.nanoTime();
    while (!host.network().isFree(port)) {
      if (Durations.since(startNanos).compareTo(WAIT_FOR_FIXED_PORT) > 0) {
        throw new TrialFailure(inUse(port));
      }
      LockSupport.parkNanos(WAIT_FOR_FIXED_PORT.toNanos() / 20);
    }
    return port;
  }
}
