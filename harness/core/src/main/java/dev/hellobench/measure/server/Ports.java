package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostException;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Gives servers their ports. */
public final class Ports {
  // Below the ephemeral ports, which the system can give to any program at any moment.
  private static final int FIRST = 20_000;
  private static final int LAST = 29_999;
  // The lock for a port is an ephemeral port, so it never blocks a server's fixed port.
  private static final int LOCK_OFFSET = 30_000;
  private static final int MOST_PICKS = 100;
  private static final int MOST_STARTS = 3;
  private static final Duration WAIT_FOR_FIXED_PORT = Duration.ofSeconds(2);

  private Ports() {}

  interface Start {
    RunningServer on(int port) throws IOException, TrialFailure;
  }

  /** Starts a server on its {@code fixed} port, or else on a free one. */
  static RunningServer start(
      Optional<Integer> fixed, Host host, Address address, TrialFolder trialFolder, Start start)
      throws IOException, TrialFailure {
    if (fixed.isPresent()) {
      return start.on(requireNoOtherService(awaitFree(host, fixed.get()), host, address));
    }
    for (int attempt = 1; ; attempt++) {
      try (DatagramSocket lock = lockFreePort(host)) {
        return start.on(requireNoOtherService(lock.getLocalPort() - LOCK_OFFSET, host, address));
      } catch (OwnReadiness.NoAnswer e) {
        throw e;
      } catch (TrialFailure e) {
        // Another program can still take the port before the server has opened it.
        String log = CommandOutput.read(RunningServer.logIn(trialFolder));
        if (attempt == MOST_STARTS || !log.contains("already in use")) {
          throw e;
        }
      }
    }
  }

  /** The first of {@code count} consecutive ports that are free on all these hosts. */
  public static int freeOnAll(List<Host> hosts, int count) throws IOException {
    for (int pick = 0; pick < MOST_PICKS; pick++) {
      int first = ThreadLocalRandom.current().nextInt(FIRST, LAST - count);
      if (IntStream.range(first, first + count)
          .allMatch(port -> hosts.stream().allMatch(host -> host.network().isFree(port)))) {
        return first;
      }
    }
    throw noneIsFree();
  }

  static Message inUse(int port) {
    return Message.of(
        "port {0} is already in use. Stop the program that holds it, or choose another port.",
        port);
  }

  /**
   * A server opens its port some time after it was chosen. Until then, a UDP socket keeps all other
   * threads and harnesses of this machine from choosing it.
   */
  static Optional<DatagramSocket> lock(int port) throws IOException {
    try {
      return Optional.of(new DatagramSocket(port + LOCK_OFFSET, InetAddress.getLoopbackAddress()));
    } catch (BindException e) {
      return Optional.empty();
    }
  }

  private static DatagramSocket lockFreePort(Host host) throws IOException {
    for (int pick = 0; pick < MOST_PICKS; pick++) {
      Optional<DatagramSocket> lock = lock(freeOnAll(List.of(host), 1));
      if (lock.isPresent()) {
        return lock.get();
      }
    }
    throw noneIsFree();
  }

  private static HostException noneIsFree() {
    return new HostException(Message.of("no port from {0} to {1} is free", FIRST, LAST));
  }

  /** The address may belong to a gateway, whose own services the load must not reach. */
  private static int requireNoOtherService(int port, Host host, Address address)
      throws TrialFailure {
    URI target = address.at("http", port);
    if (!address.equals(Address.LOOPBACK) && ReadinessCheck.connects(target)) {
      throw new TrialFailure(
          "something else answers at {0} already. Give the --server-address of {1} itself.",
          target, host.name());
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
