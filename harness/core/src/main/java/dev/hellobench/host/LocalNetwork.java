package dev.hellobench.host;

import dev.hellobench.host.machine.PortPool;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import oshi.software.os.InternetProtocolStats.IPConnection;
import oshi.software.os.InternetProtocolStats.TcpState;

/** The addresses and ports of this machine. */
final class LocalNetwork implements HostNetwork {
  private static final Duration CONNECT_LIMIT = Duration.ofSeconds(3);

  @Override
  public boolean owns(InetAddress address) {
    try {
      return address.isLoopbackAddress()
          || address.isAnyLocalAddress()
          || NetworkInterface.getByInetAddress(address) != null;
    } catch (SocketException e) {
      return false;
    }
  }

  @Override
  public boolean isFree(int port) {
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    } catch (IOException e) {
      return false;
    }
    // Windows and macOS let us bind loopback beside a program that listens on all addresses.
    return Platform.current() == Platform.LINUX || !accepts(port);
  }

  @Override
  public Optional<LongFunction<List<Integer>>> portFinder() {
    return Optional.of(pid -> portsOf(new LocalProcesses().family(pid)));
  }

  @Override
  public Optional<PortPool> portPool() {
    return PortPool.ofThisMachine();
  }

  @Override
  public boolean hasWaitingConnections(int port) {
    return listeners().anyMatch(socket -> socket.getLocalPort() == port && queueOf(socket) > 0);
  }

  /** Windows does not tell it, and has 0 here. */
  private static int queueOf(IPConnection listener) {
    return Platform.current() == Platform.MACOS
        ? listener.getTransmitQueue()
        : listener.getReceiveQueue();
  }

  private static Stream<IPConnection> listeners() {
    return Oshi.sockets().orElse(List.of()).stream()
        .filter(socket -> socket.getState() == TcpState.LISTEN);
  }

  private static List<Integer> portsOf(List<Long> pids) {
    return listeners()
        .filter(socket -> pids.contains((long) socket.getowningProcessId()))
        .map(IPConnection::getLocalPort)
        .distinct()
        .sorted()
        .toList();
  }

  private static boolean accepts(int port) {
    try (Socket socket = new Socket(Proxy.NO_PROXY)) {
      socket.connect(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
          (int) CONNECT_LIMIT.toMillis());
      // The system can connect a socket to itself, if nobody listens on the port.
      return socket.getLocalPort() != port;
    } catch (IOException e) {
      return false;
    }
  }
}
